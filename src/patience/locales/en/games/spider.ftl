family-spider = Spider
game-spider = Spider
game-spider-1 = Spider, 1 suit
game-spider-2 = Spider, 2 suits
game-spider-4 = Spider, 4 suits
traits-spider-1 = { nearly-always-won } · a gentle start
traits-spider-2 = { usually-won } · a long, testing game
traits-spider-4 = { seldom-won } · the hardest of all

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

reason-new-row = brings ten new cards into play
reason-finishes-run = finishes a run of { suit }
reason-joins = makes a run of { $count } { suit }
reason-fills-for-deal = fills an empty pile, so that you can deal
reason-helps-finish = helps to finish a run of { suit }
reason-helps-join = helps the { $card } to join a run
reason-prepares-turn-up = prepares to turn up a card
reason-helps-empty = helps to empty a pile

introduction-spider = Put each card on one a rank higher. Cards in order in one suit move together, and leave the table once they run from king to ace. Tap the stock to deal a new row.
