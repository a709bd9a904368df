## Changing a game’s rules

house-title = Change the rules
house-offer = Make a game of your own from { $game }, and learn how many of its deals can be won.
house-more = More rules
house-no-choices = This game has no rule that can be changed. Start from another
house-picture = The table, as these rules deal it
house-in-full = These rules in full
house-name = Give it a name, if you like
house-play = Play
house-keep = Keep
house-forget = Remove
house-kept = Kept among your games, with a star
house-forgotten = Its star and name are gone. Its statistics stay
house-piles = { $count ->
        [1] 1 pile
       *[other] { $count } piles
    }
house-each = { $count } to each
house-steps = 1, 2, 3 and so on
house-spread = all the cards, evenly
house-ask-origin = Start from
house-ask-decks = How many decks are there?
house-ask-suits = How many suits are there?
house-ask-piles = How many piles are there?
house-ask-shape = How many cards are dealt to them?
house-ask-hidden = Are their cards hidden?
house-ask-kings = Do dealt kings go to the bottom of their pile?
house-ask-build = How are the piles built?
house-ask-carry = Which cards move together?
house-ask-empty = What may fill an empty pile?
house-ask-cells = How many free cells are there?
house-ask-filled = How many cells start with a card?
house-ask-reserve = Is there a reserve?
house-ask-stock = Where do the stock’s cards go?
house-ask-wastes = How many wastes are there? Several allow only one pass.
house-ask-draw = How many cards turn at a time?
house-ask-passes = How often may you go through the stock?
house-ask-foundations = How are the foundations built?
house-ask-start = How do the foundations start?
house-ask-back = May you take a card back from a foundation?
house-ask-scoring = How is the game scored?
house-ask-wrap = Are king and ace neighbours?

## How many of its deals can be won

survey-running = Finding out how many of its deals can be won…
survey-so-far = Deals tried: { $deals }
survey-failed = The solver stopped, so there is no figure for these rules
survey-finding = { $finding ->
        [most] Nearly all of its deals can be won
        [few] Few of its deals can be won, if any
        [some] About { $share } of its deals can be won, or more
        [unsure] The solver cannot tell quickly how many deals can be won
       *[about] About { $share } of its deals can be won
    }
survey-counts = Seeing every card, the solver tried { $deals } deals: it won { $won }, proved { $lost } impossible and left { $unknown } undecided
survey-interval = From so few, the true share is likely to be between { $low } and { $high }
