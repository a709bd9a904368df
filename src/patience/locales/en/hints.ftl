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
reason-room-for-waste-card = makes room for a waste card
reason-place-for = makes a place for the { $card }
reason-lets-up = lets the { $card } go up
reason-builds-up = builds up a foundation
reason-starts-foundation = starts a foundation
reason-back-in-play = puts a card back in play
reason-waste-card = brings a waste card into play
reason-uncovers = uncovers the { $card }
reason-empties-pile = empties a pile
reason-empties-cell = frees a cell
reason-clears-places = { $count ->
        [1] clears a card from the table
       *[other] clears { $count } cards from the table
    }
reason-thins-stock = leaves fewer cards to turn through

## Choosing a deal

no-such-grade = A grade is easy, medium or hard
date-malformed = A date is written as 2026-12-25
