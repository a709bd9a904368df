family-freecell = Todas las cartas a la vista
game-freecell = Carta Blanca
traits-freecell = { nearly-always-won } · sin azar, pura habilidad

cell = { $case ->
        [def] la celda
       *[plain] celda
    } { $number }
cell-holds-one-card = En una celda cabe una sola carta, y debe estar libre
between-cells = Una carta no puede pasar de una celda a otra

introduction-freecell = Completa las cuatro bases del as al rey. En las columnas, pon cada carta sobre otra inmediatamente superior y del otro color. Cada una de las cuatro celdas puede guardarte una carta.

## Reasons for hints

reason-digs-out = desentierra { FORM($card, case: "def") }
reason-helps-dig-out = ayuda a desenterrar { FORM($card, case: "def") }
reason-helps-uncover = ayuda a destapar { FORM($card, case: "def") }
reason-empties-column = vacía una columna
reason-empties-column-for = vacía una columna para { FORM($card, case: "def") }
reason-helps-empty-column = ayuda a vaciar { FORM($pile, case: "def") }
reason-empties-cell-for = libera una celda para { FORM($card, case: "def") }
reason-safe-to-send-up = no tiene riesgo, porque ninguna otra carta necesita esa
