family-klondike = More like Klondike
game-klondike = Klondike
game-klondike-1 = Klondike, draw 1
game-klondike-3 = Klondike, draw 3

family-one_pass = One pass through the stock
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas

family-freecell = Every card in view
game-freecell = FreeCell

family-spider = More like Spider
game-spider = Spider
game-spider-1 = Spider, 1 suit
game-spider-2 = Spider, 2 suits
game-spider-4 = Spider, 4 suits

family-removal = Quick games: clear the table
game-pyramid = Pyramid
game-tripeaks = TriPeaks
game-golf = Golf

family-yukon = Yukon: any card can move
game-vegas = Vegas
game-vegas-1 = Vegas, draw 1
game-vegas-3 = Vegas, draw 3
game-yukon = Yukon
game-russian = Russian
game-scorpion = Scorpion
game-wasp = Wasp
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-easthaven = Easthaven
game-whitehead = Whitehead
game-double-klondike = Double Klondike
game-canfield = Canfield
game-forty-thieves = Forty Thieves
game-josephine = Josephine
game-forty-and-eight = Forty and Eight
game-bakers-game = Baker’s Game
game-eight-off = Eight Off
game-seahaven = Seahaven Towers
game-streets-and-alleys = Streets and Alleys
game-beleaguered-castle = Beleaguered Castle
game-bakers-dozen = Baker’s Dozen
game-fan = Fan
game-black-hole = Black Hole
other-games = one of { $count } more
given-name = { $name }
