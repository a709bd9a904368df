family-freecell = Every card in view
game-freecell = FreeCell
traits-freecell = { nearly-always-won } · no luck, all skill

cell = cell { $number }
cell-holds-one-card = A cell holds one card, and must be free
between-cells = A card does not move from one cell to another

introduction-freecell = Build the four foundations up from ace to king. In the piles, put each card on one a rank higher, of the other colour. Each of the four cells can hold one card for you.
## A hint's reason, which follows "It"

reason-digs-out = digs out the { $card }
reason-helps-dig-out = helps to dig out the { $card }
reason-helps-uncover = helps to uncover the { $card }
reason-empties-column = empties a column
reason-empties-column-for = empties a column for the { $card }
reason-helps-empty-column = helps to empty { $pile }
reason-empties-cell-for = frees a cell for the { $card }
reason-safe-to-send-up = is safe, as no other card needs it
