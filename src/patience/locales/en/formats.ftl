## Names, numbers and moves. $text is what was typed.

no-such-game = There is no game "{ $text }". Choose { OR($names) }
game-misspelt = There is no game "{ $text }". Did you mean { OR($names) }?
choose-among = { $cause }: choose { OR($names) }
draw-not-named = { $group ->
        [spider] { $game } is played with one, two or four suits
       *[other] { $game } has more than one draw
    }
not-a-deal-number = "{ $text }" is not a deal number: use a whole number from 1 to { $last }
moves-not-text = The moves are text, such as "s t3-t5", or a list
move-not-text = move { $number }: A move is text, such as "t3-t5"
too-many-moves = There are too many moves: the limit is { $most }
spelt = { $shown }

## Deal files. $form says whether the game is dealt in piles or in rows.

deal-not-object = A deal is a JSON object with "game", "tableau" and "stock"
deal-is-backup = This is a backup, not a deal: import it from the page's Settings
deal-lacks-key = The deal has no "{ $key }"
key-misspelt = A deal has no key "{ $text }". Did you mean "{ $key }"?
key-repeated = The key "{ $key }" appears twice
json-damaged = This is not valid JSON: it is damaged or cut short
deal-for-other-game = This deal is for { $name }, not for the game that was asked for
game-not-text = "game" must be a name, such as "dover"
dealt-stock = the stock
dealt-place = { $form ->
        [rows] row { $number }
       *[piles] pile t{ $number }
    }
tableau-not-list = { $form ->
        [rows] The tableau must be a list of rows
       *[piles] The tableau must be a list of piles
    }
tableau-size = { $form ->
        [rows] { $game } has { $wanted } rows, not { $found }
       *[piles] { $game } has { $wanted } tableau piles, not { $found }
    }
dealt-size = { $wanted ->
        [one] { $game } deals 1 card to { $place }, not { $found }
       *[other] { $game } deals { $wanted } cards to { $place }, not { $found }
    }
dealt-unsettled = { $game }'s kings start at the bottom of their pile: write t{ $number } as { $cards }
cards-not-text = Expected the cards of { $place }, such as ["KC", "6S"] or "KC 6S"
card-not-text = Each card of { $place } must be text, such as "7H"
not-a-card = "{ $text }" in { $place } is not a card: write a rank and a suit, such as 7H or { $ten }
not-the-pack = These are not the { $count } cards of { $game }: { AND($faults) }
card-missing = { $found ->
        [0] { $card } is missing
       *[other] one { $card } is missing
    }
card-repeated = { $found ->
        [2] { $card } appears twice
       *[other] { $card } appears { $found } times
    }
card-unlisted = { $card } starts on a foundation and is not listed
cards-wrong = { $count ->
        [one] 1 more card is wrong
       *[other] { $count } more cards are wrong
    }

## Solvitaire's format

solvitaire-lacks-draw = Solvitaire's format does not state the draw
solvitaire-other-game = Solvitaire's format is for { $game } here, not for { $given }

## Links

link-too-long = The link is too long: the limit is { $most } characters
link-too-many-parts = The link has too many parts: expected a game, a deal and moves
link-deal-wrong = The link is damaged. { $cause }
link-damaged = The link is damaged or cut short: { $sign }
link-lone-percent = a % stands without its two digits
link-not-text = its % codes spell no text
link-card-count = it has { $found } of the deal's { $wanted } cards
link-cards-not-letters = its cards are not all letters
link-no-such-pile = move { $number } names no pile of { $game }
link-moves-break-off = its moves break off at move { $number }
