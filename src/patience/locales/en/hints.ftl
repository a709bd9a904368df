## A hint's reason, which follows the move's own words: "7 of hearts on 8 of spades: turns up a card"

reason-wins = wins the game
reason-turns-up = turns up a card
reason-helps-turn-up = helps to turn up a card
reason-brings-up = { $turns ->
        [1] brings up the { $card }
       *[other] brings up the { $card } in { $turns } turns
    }
reason-shows = { $count ->
        [1] shows the next card
       *[other] shows the next cards
    }
reason-another-pass = starts another pass
reason-frees = frees the { $card }
reason-helps-free = helps to free the { $card }
reason-room-for = makes room for the { $card }
reason-place-for = makes a place for the { $card }
reason-lets-up = lets the { $card } go up
reason-scores-more = scores { $points } more on its way up
reason-builds-up = builds up a foundation
reason-starts-foundation = starts a foundation
reason-back-in-play = puts a card back in play
reason-before-covered = takes the card before the next turn covers it
reason-within-reach = brings the { $card } within reach in the stock
reason-empties-waste = empties the waste
reason-uncovers = uncovers the { $card }
reason-empties-pile = empties a pile
reason-empties-cell = frees a cell
reason-clears-places = { $count ->
        [1] clears a card from the table
       *[other] clears { $count } cards from the table
    }
reason-thins-stock = leaves fewer cards to turn through
# The $card of a reason, where the move itself names that card's twin: "frees the other 8 of spades"
reason-other-card = other { $card }

## Why a hint turns the stock although an ace could go up, or a card could be turned

with-pass-cost = { $words }. Putting the waste back costs { $points } points
with-held-back = { $words }. { $held_back }
held-buries = Leave the { $card } for now: taking it would bury the { $other }
held-regroups = Leave the { $card } for now: taking it would change which cards the stock shows
held-to-hold = Leave the { $card } for now: the { $other } is to go on it
held-may-hold = Leave the { $card } for now: the { $other } may need to go on it
held-place-needed = Leave the { $card } for now: its place is needed for the { $other }
held-may-need-place = Leave the { $card } for now: its place may be needed for the { $other }
held-may-need-pile = Leave the { $card } for now: another card may need the empty pile
held-covers = Leave the { $card } for now: moving it would cover the { $other }
held-can-wait = The { $card } can wait
held-look-first = Leave the { $card } for now: look through the stock first

## Choosing a deal

no-such-grade = A grade is easy, medium or hard
date-malformed = A date is written as 2026-12-25
