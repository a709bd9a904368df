place = row { $row }, place { $number }
discards = removed cards
passes-left = Passes left
streak = Streak
summary-hidden = { $pile }: face down
summary-covered = { $pile }: { $card }, covered
move-remove = remove { AND($cards) }
directions-at = { $move } ({ AND($piles) })
report-free = Now free: { $card }, at { $pile }
report-streak = { $count } in a row

card-is-covered = That card is still covered
removed-for-good = A card that was removed stays out
only-king-goes-alone = Only a king is removed alone
pair-must-add-up = A pair must add up to 13, and these make { $total }
no-passes-left = The stock is used up: this game has { $passes } passes
waste-keeps-cards = A card stays on the waste in this game
only-onto-waste = Cards go only onto the waste in this game
not-a-neighbour = Only a card one rank above or below the { $card } can go on it
ranks-do-not-wrap = A king and an ace are not neighbours in this game

## A hint's reason, which follows the move's own words

reason-turns-up-cards = { $count ->
        [one] turns up a card
       *[other] turns up { $count } cards
    }
reason-leads-on = { $count ->
        [1] lets the { $card } follow
       *[other] lets { $count } more cards follow, starting with the { $card }
    }
reason-needs-no-partner = needs no partner, so it costs nothing
reason-saves = saves the { $card } for later

introduction-pairs = Clear the pyramid: tap two uncovered cards that add up to 13. A jack is 11, a queen 12, and a king goes alone. The arrow turns the stock.
introduction-neighbours = Clear the table: tap any uncovered card that is one rank above or below the card on the waste
introduction-wraps = King and ace are neighbours
introduction-turn = When no card fits, tap the stock
