## Cells

cell = cell { $number }
cell-holds-one-card = A cell holds one card, and must be free
between-cells = A card does not move from one cell to another

## A hint's reason, which follows "It"

reason-digs-out = digs out the { $card }
reason-helps-dig-out = helps to dig out the { $card }
reason-helps-uncover = helps to uncover the { $card }
reason-empties-column = empties a column
reason-empties-column-for = empties a column for the { $card }
reason-helps-empty-column = helps to empty { $pile }
reason-empties-cell-for = frees a cell for the { $card }
reason-safe-to-send-up = is safe, as no other card needs it

## Whole runs, and a stock that deals rows

deals-left = Deals left
runs-finished = Runs
summary-deals = stock: { $count ->
        [0] used up
        [one] 1 deal left
       *[other] { $count } deals left
    }
summary-finished-run = { $pile }: a finished run of { suit }
move-deal = deal a row
report-dealt = Dealt, from the left: { $cards }. { $left ->
        [0] That was the last deal
        [one] 1 deal left
       *[other] { $left } deals left
    }
report-run-finished = { $left ->
        [0] The last run, of { suit }, is finished
       *[other] A run of { suit } is finished, with { $left } to go
    }
report-now-ends = { $pile } now ends with the { $card }

run-needs-one-suit = Cards move together only as a run of one suit
run-goes-by-itself = Only a whole run of one suit, from king to ace, goes to a foundation. It goes by itself
no-deals-left = There are no more cards to deal
fill-before-dealing = Put a card in every empty pile before you deal

## Reasons for hints

reason-new-row = { $count ->
        [1] brings a new card into play
        [10] brings ten new cards into play
       *[other] brings { $count } new cards into play
    }
reason-finishes-run = finishes a run of { suit }
reason-joins = makes a run of { $count } { suit }
reason-fills-for-deal = fills an empty pile, so that you can deal
reason-helps-finish = helps to finish a run of { suit }
reason-helps-join = helps the { $card } to join a run
reason-prepares-turn-up = prepares to turn up a card
reason-helps-empty = helps to empty a pile

## The reserve, the base rank and money

reserve = reserve
report-refilled = The { $card } from the reserve fills { $pile }
onto-reserve = Nothing is played onto the reserve
back-only-to-column = A card comes back from a foundation only to a pile
builds-down-in-colour = A card must go on a card one rank higher, of the same colour
rank = { $rank ->
        [1] ace
        [11] jack
        [12] queen
        [13] king
       *[other] { $rank }
    }
base-rank = Base
summary-base-rank = { $pile }: empty, starts with the { $rank }
ranks-shifted = { $rule }. In this deal the { $ace } counts as the ace, and the { $king } as the king
dollars = ${ $amount }
dollars-lost = −${ $amount }
reason-empties-reserve = uses the last card of the reserve

## Why a pile of a given position cannot be so

reserve-too-large = it has { $count } cards, more than { $game } deals there
reserve-would-fill = it is empty, but the reserve would have filled it
foundation-shows-base = a foundation must be listed in order from its first card, which shows the base rank

## How to play, a sentence at a time

introduction-aim = { $foundations ->
        [runs] Make runs of one suit from king to ace, which leave the table
        [any] { $start ->
            [card] Build the foundations up in any suits from the rank of their first card, with ace after king
           *[other] Build the foundations up from ace to king, in any suits
        }
       *[suit] { $start ->
            [card] Build the foundations up in suit from the rank of their first card, with ace after king
           *[other] Build the foundations up in suit, from ace to king
        }
    }
introduction-build = { $build ->
        [colour] In the piles, put each card on one a rank higher, of the same colour
        [suit] In the piles, put each card on the next higher of its suit
        [any] In the piles, put each card on any card a rank higher
       *[alternating] In the piles, put each card on one a rank higher, of the other colour
    }
introduction-carry = { $carry ->
        [one] Move one card at a time
        [suit] Only a run of one suit moves together
        [any] Any face-up card moves with all that lies on it
       *[room] A run moves if it could go card by card
    }
introduction-cells = Each cell can hold one card for you
introduction-reserve = The reserve’s top card plays, and fills any empty pile
introduction-stock = { $passes ->
        [0] Tap the stock for more cards
        [1] Tap the stock for more cards: you go through it only once
       *[other] Tap the stock for more cards: you may go through it { $passes } times
    }
introduction-deal = Tap the stock to deal a new row
