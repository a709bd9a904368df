game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas
traits-dover = 2 decks · 8 piles · 3 wastes · one pass
traits-bristol = 1 deck · 8 piles · 3 wastes · one pass
traits-lucas = 2 decks · 13 piles · one pass
