## A house game’s title: the nearest named game, and how it differs

game-changed = { $game } ({ $changes })
changed-decks = { $value ->
        [1] 1 deck
       *[other] { $value } decks
    }
changed-suits = { $value ->
        [1] 1 suit
       *[other] { $value } suits
    }
changed-columns = piles of { $value }
changed-hidden = { $value ->
        [none] all face up
        [all] dealt face down
       *[other] { $value } face down
    }
changed-kings = { $value ->
        [sink] kings sink
       *[stay] kings stay
    }
changed-build = { $value ->
        [colour] build by colour
        [suit] build in suit
        [any] build in any suit
       *[alternating] alternate colours
    }
changed-carry = { $value ->
        [one] one card at a time
        [suit] runs move in suit
        [any] any card moves
        [room] runs need room
       *[run] runs move
    }
changed-empty = { $value ->
        [king] kings fill spaces
        [waste] the waste fills spaces
        [none] spaces stay empty
       *[any] any card fills a space
    }
changed-cells = { $value ->
        [0] no cells
        [1] 1 cell
       *[other] { $value } cells
    }
changed-filled = { $value ->
        [0] cells start empty
       *[other] { $value } in the cells
    }
changed-reserve = { $value ->
        [0] no reserve
       *[other] reserve of { $value }
    }
changed-stock = { $value ->
        [columns] stock deals rows
        [full-columns] stock deals to full piles
       *[waste] stock turns to a waste
    }
changed-wastes = { $value ->
        [1] 1 waste
       *[other] { $value } wastes
    }
changed-draw = draw { $value }
changed-passes = { $value ->
        [1] 1 pass
        [any] unlimited passes
       *[other] { $value } passes
    }
changed-foundations = { $value ->
        [any] foundations in any suit
        [runs] only whole runs go up
       *[suit] foundations in suit
    }
changed-start = { $value ->
        [aces] aces start up
        [card] a dealt card starts
       *[none] foundations start empty
    }
changed-back = { $value ->
        [yes] cards may come back
       *[no] no taking back
    }
changed-scoring = { $value ->
        [vegas] Vegas scoring
        [spider] Spider scoring
       *[standard] standard scoring
    }
changed-wrap = { $value ->
        [yes] king next to ace
       *[no] king not next to ace
    }

## Why house rules are refused

rule-unknown = { $count ->
        [0] This game has no rule "{ $key }", and takes no house rules
       *[other] This game has no rule "{ $key }". It has { AND($names) }
    }
rule-value = The rule { $key } cannot be "{ $value }". It takes { OR($values) }
rule-counts = a number for each column, as in 1-2-3
rule-twice = The rule { $key } is given twice
rule-columns = The rule columns must give 1 to { $most } columns, of at least one card each
rule-hidden = hidden={ $hidden } does not fit columns={ $columns }: give a number for each column, less than its size
rule-needs = { $rule } needs { $needed }, but this game has { $found }
rule-too-many-filled = filled={ $filled } needs as many cells, but this game has cells={ $cells }
rule-too-many-cards = { AND($rules) } would deal { $count } cards, but decks={ $decks } has only { $pack }
