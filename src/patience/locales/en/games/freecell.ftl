game-freecell = FreeCell
traits-freecell = 1 deck · 8 piles · 4 cells · all face up

cell = cell { $number }
cell-holds-one-card = A cell holds one card, and must be free
between-cells = A card does not move from one cell to another
