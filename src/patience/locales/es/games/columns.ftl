## Cells

cell = { $case ->
        [def] la celda
       *[plain] celda
    } { $number }
cell-holds-one-card = En una celda cabe una sola carta, y debe estar libre
between-cells = Una carta no puede pasar de una celda a otra

## Reasons for hints

reason-digs-out = desentierra { FORM($card, case: "def") }
reason-helps-dig-out = ayuda a desenterrar { FORM($card, case: "def") }
reason-helps-uncover = ayuda a destapar { FORM($card, case: "def") }
reason-empties-column = vacía una columna
reason-empties-column-for = vacía una columna para { FORM($card, case: "def") }
reason-helps-empty-column = ayuda a vaciar { FORM($pile, case: "def") }
reason-empties-cell-for = libera una celda para { FORM($card, case: "def") }
reason-safe-to-send-up = no tiene riesgo, porque ninguna otra carta necesita esa

## Whole runs, and a stock that deals rows

deals-left = Repartos
runs-finished = Escaleras
summary-deals = mazo: { $count ->
        [0] agotado
        [one] queda 1 reparto
       *[other] quedan { $count } repartos
    }
summary-finished-run = { $pile }: una escalera completa de { suit }
move-deal = repartir una fila
report-dealt = Cartas repartidas, desde la izquierda: { $cards }. { $left ->
        [0] Era el último reparto
        [one] Queda 1 reparto
       *[other] Quedan { $left } repartos
    }
report-run-finished = { $left ->
        [0] Se completa la última escalera, de { suit }
        [one] Se completa una escalera de { suit }; falta 1
       *[other] Se completa una escalera de { suit }; faltan { $left }
    }
report-now-ends = { FORM($pile, case: "def") } termina ahora con { FORM($card, case: "def") }

run-needs-one-suit = Las cartas solo se mueven juntas si forman una escalera de un mismo palo
run-goes-by-itself = A una base solo va una escalera completa de un mismo palo, del rey al as. Sube por sí sola
no-deals-left = No quedan cartas por repartir
fill-before-dealing = Pon una carta en cada columna vacía antes de repartir

## Reasons for hints

reason-new-row = { $count ->
        [1] pone en juego una carta nueva
        [10] pone en juego diez cartas nuevas
       *[other] pone en juego { $count } cartas nuevas
    }
reason-finishes-run = completa una escalera de { suit }
reason-joins = forma una escalera de { $count } cartas de { suit }
reason-fills-for-deal = llena una columna vacía para que puedas repartir
reason-helps-finish = ayuda a completar una escalera de { suit }
reason-helps-join = ayuda a unir { FORM($card, case: "def") } a una escalera
reason-prepares-turn-up = prepara el camino para descubrir una carta
reason-helps-empty = ayuda a vaciar una columna

## The reserve, the base rank and money

reserve = { $case ->
        [def] la reserva
       *[plain] reserva
    }
report-refilled = { FORM($card, case: "def") } de la reserva ocupa { FORM($pile, case: "def") }
onto-reserve = No se ponen cartas en la reserva
back-only-to-column = Una carta solo vuelve de una base a una columna
builds-down-in-colour = Cada carta va sobre otra de valor inmediatamente superior y del mismo color
rank = { $rank ->
        [1] as
        [11] jota
        [12] reina
        [13] rey
       *[other] { $rank }
    }
base-rank = Valor inicial
summary-base-rank = { $pile }: vacía, valor inicial: { $rank }
ranks-shifted = { $rule }. En este reparto, el valor { $ace } cuenta como as, y el valor { $king } como rey
dollars = { $amount } $
dollars-lost = −{ $amount } $
reason-empties-reserve = usa la última carta de la reserva

## Why a pile of a given position cannot be so

reserve-too-large = tiene { $count } cartas, más de las que { $game } reparte ahí
reserve-would-fill = está vacía, pero la reserva la habría llenado
foundation-shows-base = una base debe escribirse en orden desde su primera carta, que indica el valor inicial

## How to play, a sentence at a time

introduction-aim = { $foundations ->
        [runs] Forma escaleras de un mismo palo del rey al as, que salen de la mesa
        [any] { $start ->
            [card] Completa las bases, sin importar el palo, desde el valor de su primera carta; al rey le sigue el as
           *[other] Completa las bases del as al rey, sin importar el palo
        }
       *[suit] { $start ->
            [card] Completa las bases por palos desde el valor de su primera carta; al rey le sigue el as
           *[other] Completa las bases por palos, del as al rey
        }
    }
introduction-build = { $build ->
        [colour] En las columnas, pon cada carta sobre otra inmediatamente superior y del mismo color
        [suit] En las columnas, pon cada carta sobre la inmediatamente superior de su palo
        [any] En las columnas, pon cada carta sobre cualquiera inmediatamente superior
       *[alternating] En las columnas, pon cada carta sobre otra inmediatamente superior y del otro color
    }
introduction-carry = { $carry ->
        [one] Mueve las cartas de una en una
        [suit] Solo se mueven juntas las escaleras de un mismo palo
        [any] Cualquier carta boca arriba se mueve con todas las que tiene encima
       *[room] Una escalera se mueve si pudiera ir carta por carta
    }
introduction-cells = Cada celda puede guardarte una carta
introduction-reserve = La carta de encima de la reserva se puede jugar, y llena las columnas vacías
introduction-stock = { $passes ->
        [0] Toca el mazo para robar más cartas
        [1] Toca el mazo para robar más cartas: se recorre una sola vez
       *[other] Toca el mazo para robar más cartas: tienes { $passes } pasadas
    }
introduction-deal = Toca el mazo para repartir otra fila
