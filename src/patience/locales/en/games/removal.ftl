game-pyramid = Pyramid
traits-pyramid = 1 deck · pairs that make 13 · three passes

place = row { $row }, place { $number }
discards = removed cards
passes-left = Passes left
summary-covered = { $pile }: { $card }, covered
move-remove = remove { AND($cards) }
directions-at = { $move } ({ AND($piles) })
report-free = Now free: { $card }, at { $pile }

card-is-covered = That card is still covered
removed-for-good = A card that was removed stays out
only-king-goes-alone = Only a king is removed alone
pair-must-add-up = A pair must add up to 13, and these make { $total }
no-passes-left = The stock is used up: this game has { $passes } passes
