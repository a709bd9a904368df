game-klondike = Klondike
game-klondike-1 = Klondike, draw 1
game-klondike-3 = Klondike, draw 3
traits-klondike-1 = 1 deck · 7 piles · many passes
traits-klondike-3 = 1 deck · 7 piles · many passes
