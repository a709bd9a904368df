## Positions that are given, not dealt. $name is a pile's name in notation, such as t3.

card-unknown = unknown card
deal-given = your position
piles-not-object = "piles" must be an object that gives each pile's cards by its name, such as t1 or w1
piles-beside-tableau = A file has either "piles", for a position, or "tableau" and "stock", for a new deal
position-no-such-pile = { $game } has no pile "{ $text }"
position-place = pile { $name }
pile-given-twice = The cards of { $place } are given twice
pass-out-of-range = { $most ->
        [one] This game does not count passes, so leave "pass" out
       *[other] "pass" must be a whole number from 1 to { $most }
    }
pass-beside-tableau = A new deal is in its first pass. For a later one, give a position's "piles"
unknown-in-deal = A new deal names every card. For a game with unknown cards, give a position's "piles"
position-card-foreign = { $game } is played without { $card }
position-card-repeated = { $most ->
        [one] { $fault }, in { AND($names) }
       *[other] { $fault }, in { AND($names) }, but the game has only { $most }
    }
position-too-many = There are too many cards: { $found }, where { $game } has { $wanted }
position-too-few = There are too few cards: { $found }, where { $game } has { $wanted }. { $cause }
position-lacks-count = { $count ->
        [one] 1 card is missing. One that you cannot see is written ??
       *[other] { $count } cards are missing. One that you cannot see is written ??
    }
position-lacks-cards = { $count ->
        [one] { AND($cards) } is missing
       *[other] { AND($cards) } are missing
    }
link-pile-count = it does not hold the { $wanted } piles of its position

## Why a pile cannot be as it was given. $count is the number of its cards.

pile-impossible = This cannot happen in { $pile } ({ $name }): { $cause }
never-face-down = it has a card marked as face down, which in { $game } it never has
holds-one-card = it holds one card at most, not { $count }
stock-too-large = the stock and what was turned from it have too many cards, more than { $game } deals there
foundation-unknown = the cards of a foundation must be known
foundation-out-of-order = a foundation must build up from its ace, card by card
foundation-other-suit = this foundation is for another suit
ends-face-down = its last card is face down, but would have turned up
face-down-on-face-up = a face-down card lies on a face-up one
too-many-face-down = it has more face-down cards than { $game } deals to any pile
face-up-not-built = its face-up cards are not a run. A face-down card that you know is written as <9C>
stock-not-in-deals = it has { $count } cards, which do not make whole deals of 10
foundation-not-whole = a foundation holds a whole run of one suit, or nothing
run-not-taken = it ends in a whole run, which would have gone to a foundation
column-too-long = it has too many cards: { $count }, more than { $game } deals there
gone-while-covered = it is empty, but a card still covers it
free-but-face-down = its card is face down, but would have turned up
waste-never-empty = the waste always has a card in { $game }
removed-not-pairs = The cards that are missing from the table do not make pairs that add up to 13, so one is wrong or left out

## Unknown cards

card-placed-already = { $card } is not among the unknown cards
needs-every-card = This needs every card to be known. Hints and odds work without

## Other programs' files

dealt-foundations = the foundations
needs-new-deal = This format is written only for a new deal, and this game began from a position
solvitaire-small = This is one of Solvitaire's small test games, with { $piles } piles and { $found } cards. Patience plays { $game } only with all { $wanted }
board-other-game = fc-solve has no board for { $game }
digits-other-game = ShootMe's digits hold no deal of { $game }
digits-count = A line of ShootMe's digits has { $wanted } of them, not { $found }
digits-not-a-card = The digits { $text } of card { $number } are no card: they give a rank from 01 to 13 and a suit from 1 to 4
text-line = line { $number }
text-lacks-game = The text does not say which game it is
text-unknown-form = This is in no form that Patience reads. It reads deal and position files in JSON, Solvitaire's JSON, PySol's and fc-solve's boards, a layout typed row by row, ShootMe's digits, and a plain list of cards
text-fits-no-game = The cards from "{ $text }" on are not laid out like any game. Write each pile on a line of its own, after a colon, or say which game it is
text-no-such-pile = { $game } has no place for "{ $text }"
text-pile-unnamed = Some piles are named, but the one in { $place } is not
text-not-a-list = For { $game }, list the cards row by row from the top and then the stock, or name each pile, as in "p1: 7H"
text-list-order = A list of cards does not say whether it runs down the piles of { $game } or across them. Write each of the { $wanted } piles on a line of its own
text-line-count = { $game } has { $wanted } piles, but there are { $found } lines of cards, and they are not the rows of a new deal. Write each pile on a line of its own, after a colon
text-rows-or-piles = These lines could be rows or piles. Write each pile on a line of its own, after a colon
game-unstated = The file does not say, and its cards fit each of these
text-fits-other = { $cause }. These cards do fit { OR($games) }
text-needs-suits = In { $game }, each card needs its suit, as in 7H
text-rank-repeated = There are too many cards of rank { $rank }: the one in { $place } is one more than the game has

## How a text was read, where only a convention settles it

read-title = The text "{ $text }" in line { $number } was taken for a title
read-as-rows = The lines were read as the rows of { $game }, as on the screen
read-as-piles = Each line was read as a pile of { $game }, whose last card is free to play
read-as-list = The cards were read as the rows of { $game } from the top, and then the stock, whose first card is dealt first
read-stock = The stock was read from the left, so { $card } is dealt first
read-without-suits = The text gives no suits, which do not matter in this game, so they were made up
read-moves-in-full = The moves were read as solvers write them: none is left out, and one card goes to an empty pile
read-moves-as-catalogued = The moves were read as catalogues write them: safe cards go up by themselves, and the longest run goes to an empty pile
read-moves-longest = The moves were read with none left out, and with the longest run going to an empty pile
