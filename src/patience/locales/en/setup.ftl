## Setting up a position. $pile is a pile's title.

page-set-up = Set up a position
page-deal-number-note = The numbers are Patience’s own, except in FreeCell, where those up to 2,147,483,647 are Microsoft’s.
setup-title = Set up a position
setup-begun = Setting up a position of { $game }
setup-keys = On the table, you can type a card as its rank and suit, such as 7H or 10S. ? leaves a card unknown, Backspace undoes, Delete takes a card out, and the arrows choose another place
setup-slot = { $face ->
        [down] { $pile }, card { $number } of { $count }, face down
       *[up] { $pile }, card { $number } of { $count }
    }
setup-only = { $pile }: choose its card
setup-add = { $pile }: add a card
setup-complete = All set. Press Play
setup-play = Play
setup-blank = Unknown
setup-remove = Remove
setup-rest = { $count ->
        [one] Last 1 here
       *[other] Other { $count } here
    }
setup-pass = Pass { $number }
setup-options = Options
setup-leave = Leave
setup-left = Back at your game. The set-up is kept
setup-card-placed = { $card } is on the table already
setup-table-full = The table holds as many cards as the game has
setup-no-room = This pile has no room for more cards
setup-damaged = An unfinished set-up could not be read, and was set aside
setup-which-game = Game
setup-start = Start from
setup-from-deal = A new deal
setup-from-empty = An empty table
setup-from-game = My game as it stands
setup-start-note = Then tap the cards that you can see, pile by pile. For a game under way, start from an empty table and tap Unknown for each face-down card. A foundation needs only its top card
setup-text = Or type or paste
setup-text-example = 7H 10S ?? KD, or a whole board, file or link
setup-text-place = the text
setup-use-text = Use this text
setup-link-unfit = This link holds no deal of { $game }

## Naming a card that has shown. $depth counts from the top card.

naming-question = { $depth ->
        [1] Which card is showing on { $pile }?
       *[other] Which is card { $depth } from the top of { $pile }?
    }
naming-how = Choose it below the table, or type its rank and suit
naming-skip = Skip
naming-first = First say which card has shown, or skip it
naming-waits = A card that shows is still unknown
naming-resume = Name it
naming-done = Every card is known now, so the whole coach can help

## Naming a card again

correct-card = Correct a card
correct-which = Choose the card that is wrong
correct-how = Enter chooses a pile’s top card, and Up a deeper one. Then type the right card’s rank and suit
correct-question = { $pile }, { $card }: which card is it really?
correct-done = Corrected: { $new } in place of { $old }
correct-swapped = Corrected: { $new } and { $old } have changed places
correct-left = No card was changed
correct-impossible = This card cannot be changed where it lies now
correct-title = Take moves back?
correct-warning = { $count ->
        [one] Your last move is not possible with that card ({ $card }), so it will be gone
       *[other] Your last { $count } moves are not possible with that card ({ $card }), so they will be gone
    }
correct-anyway = Correct it
