family-freecell = Every card in view
game-freecell = FreeCell
traits-freecell = { nearly-always-won } · no luck, all skill

cell = cell { $number }
cell-holds-one-card = A cell holds one card, and must be free
between-cells = A card does not move from one cell to another

introduction-freecell = Build the four foundations up from ace to king. In the piles, put each card on one a rank higher, of the other colour. Each of the four cells can hold one card for you.
