family-klondike = Klondike
game-klondike = Klondike
game-klondike-1 = Klondike, draw 1
game-klondike-3 = Klondike, draw 3
traits-klondike-1 = { usually-won } · the classic
traits-klondike-3 = { won-half-the-time } · plan a pass ahead

introduction-klondike = Build the four foundations up from ace to king. In the piles, put each card on one a rank higher, of the other colour. Tap the stock for more cards.
