## Cards and piles

card = { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    } of { suit }
suit = { $suit ->
        [C] clubs
        [D] diamonds
        [H] hearts
       *[S] spades
    }
stock = stock
waste = waste
numbered-waste = waste { $number }
column = pile { $number }
foundation = foundation { $number }
foundation-of-suit = foundation { $number }, { suit }

## What a pile holds. Cards are listed from the top.

summary-count = { $pile }: { $count ->
        [0] empty
        [one] 1 card
       *[other] { $count } cards
    }
summary-over-more = { $rest ->
        [0] { $pile }: { $cards }
       *[other] { $pile }: { $cards }, { $rest } more beneath
    }
summary-over-face-down = { $pile }: { $cards }, { $rest } face down
summary-stock-again = stock: empty, can be turned again
at-a-cost = { $words }, for { $points } points
summary-stock-used-up = stock: used up

## A move, before it is made

move-turn = turn the stock
move-recycle = put the waste back
move-finish = the game finishes itself
move-on-card = { $card } on { $target }
move-to-empty = { $card } to empty { $pile }
move-to-pile = { $card } to { $pile }
move-to-foundation = { $card } to the foundation
move-in-pile = { $move }, in { $pile }
move-with-more = { $move }, with { $more ->
        [one] 1 more card
       *[other] { $more } more cards
    }
directions-from = { $move } (from { $source })
directions-from-to = { $move } (from { $source } to { $target })

## What a move brought into view

report-emptied = { $pile } is empty
report-turned-up = Turned up { $card }
report-uncovered = Uncovered { $card }
report-turned = Turned { $cards }
turned-on = { $cards } on { $pile }
turned-over = { $card }, over { $rest }
report-stock-left = { $count ->
        [0] The stock is empty
       *[other] { $count } left
    }
report-recycled = The waste is back in the stock: { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
report-cost = That cost { $points } points
report-passes-left = { $count ->
        [0] This is the last pass
        [one] 1 more pass after this one
       *[other] { $count } more passes after this one
    }

## Refusals

game-is-won = The game is won
win-is-final = A win is final
nothing-to-undo = There is nothing to undo
nothing-to-redo = There is nothing to redo
cannot-finish = The game cannot finish itself from here
same-pile = A card must move to another pile
pile-is-empty = That pile is empty
too-few-cards = That pile does not hold so many cards
card-is-face-down = That card is face down
only-top-card-plays = Only the top card of this pile can be played
moves-one-card = Only the top card of a pile moves in this game
not-a-run = Cards move together only as a run, and these do not make one
run-too-long = { $most ->
        [one] Only 1 card can move there now, not { $count }. Free cells and empty piles let more move at once
       *[other] Only { $most } cards can move there now, not { $count }. Free cells and empty piles let more move at once
    }
takes-other-card = { $pile } takes the { $taken }, but not the { $held }
builds-down = A card must go on a card one rank higher
builds-down-alternating = A card must go on a card one rank higher, of the other colour
builds-down-in-suit = A card must go on a card one rank higher, of the same suit
builds-up = A foundation builds up by rank, from an ace
builds-up-in-suit = A foundation builds up in suit, from the ace
empty-takes-king = An empty pile takes only a king
empty-takes-waste-card = An empty pile takes only a card from a waste
empty-takes-nothing = An empty pile stays empty in this game
empty-takes-any-card = An empty pile takes any card
foundation-reserved = This foundation starts with the { $card }
foundation-keeps-cards = A card stays on its foundation in this game
between-foundations = A card does not move from one foundation to another
onto-stock-or-waste = Nothing is played onto the stock or a waste
no-stock = This game has no stock
stock-card-not-turned = A card must be turned from the stock before it is played
stock-and-waste-empty = The stock and waste are empty
stock-used-up = The stock is used up: this game has one pass

## Notation, deal numbers and settings

at-move = move { $number }, { $move }: { $cause }
move-malformed = A move is s, or two piles such as t3-t5
count-malformed = A count of cards follows an x, as in t3-t5x2
turn-misspelt = A turn of the stock is written s
no-such-pile = { $game } has no such pile
deal-number-range = A deal number is from 1 to { $last }
no-such-setting = There is no setting { $name } with the value { $value }
