page-send-up = Send up
page-send-all-up = Send up all that can go
key-send-up = Send up every card that can go to a foundation
nothing-to-send-up = No card can go to a foundation
sent-up = Sent up: { $cards }
page-send-safe-up = Send safe cards up by themselves
page-send-safe-up-note = A card goes to its foundation once no other card could need it. Each game remembers its own choice.
page-tap-prefers-tableau = A tap prefers the piles
page-tap-prefers-tableau-note = A tapped card goes to its foundation only if it fits on no pile.
show-result = Show the result


page-classic-places = Stock at the top
page-classic-places-note = On an upright screen it otherwise lies at the bottom, near your thumb.
