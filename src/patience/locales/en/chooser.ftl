## The choice of game

title-deals = Deals and sharing
chooser-search = Find a game, by any of its names
chooser-found = { $count ->
        [0] No game has that name
        [one] 1 game found
       *[other] { $count } games found
    }
chooser-also-called = Also called { OR($names) }
chooser-own = Your games
chooser-more-own = { $count } more of yours
chooser-favourites = The classics
chooser-star = Star { $game }
chooser-full = You have as many starred games as can be kept. Take the star off one first
own-in-progress = In progress
own-recent = Played lately
own-starred = Starred
variants-klondike = Draw 3, Vegas, limited passes
variants-spider = 2 suits, 4 suits
chances-winnable = { $share } can be won
chances-at-least = at least { $share } can be won
chances-expert = expert wins { $share }
chances-nearly-all = over 99%
chances-nearly-none = under 1%
chances-note = The figures are measured. A deal can be won if some way wins it, with every card known. The expert is the program that gives the hints: it sees no hidden card and never undoes, but most people win less often.

# Names that the search knows, beside each game’s title and its English names.
chooser-local-names = { $game ->
        [klondike] Solitaire, Patience, classic
        [pyramid] Tut’s Tomb
        [tripeaks] Three Peaks, Tri Towers, Triple Peaks
        [vegas] Las Vegas, casino
        [forty-thieves] Napoleon at Saint Helena, Le Cadran
        [fan] The Fan
       *[other] { "" }
    }

## Each game in a line

traits-klondike-1 = The classic
traits-klondike-3 = Plan a pass ahead
traits-dover = Two decks, three wastes
traits-bristol = Short, and suits never matter
traits-lucas = Two decks, built in suit
traits-freecell = No luck, all skill
traits-spider-1 = A gentle start
traits-spider-2 = A long, testing game
traits-spider-4 = The hardest of all
traits-pyramid = Pairs that make 13
traits-tripeaks = One rank up or down
traits-golf = One rank up or down, all piles face up
traits-vegas-1 = One pass, for dollars
traits-vegas-3 = Three passes, for dollars
traits-yukon = No stock, and any card lifts
traits-russian = Yukon, built in suit
traits-scorpion = Untangle four suits
traits-wasp = Scorpion, but any card fills a space
traits-spiderette = Spider with one deck
traits-simple-simon = Spider with every card in view
traits-easthaven = The stock deals a row at a time
traits-whitehead = Face up, and built by colour
traits-double-klondike = Two decks, nine piles
traits-canfield = Work through a reserve of 13
traits-forty-thieves = Two decks, and no room for error
traits-josephine = Forty Thieves, but runs move
traits-forty-and-eight = Eight piles, and a second pass
traits-bakers-game = FreeCell, built in suit
traits-eight-off = Eight cells, built in suit
traits-seahaven = Ten piles, built in suit
traits-streets-and-alleys = No cells, so every space counts
traits-beleaguered-castle = No cells, but the aces start up
traits-bakers-dozen = Thirteen piles, and spaces stay empty
traits-fan = Eighteen short fans, built in suit
traits-black-hole = One rank up or down, with no stock
