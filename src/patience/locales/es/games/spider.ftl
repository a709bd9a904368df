family-spider = Spider
game-spider = Spider
game-spider-1 = Spider 1 palo
game-spider-2 = Spider 2 palos
game-spider-4 = Spider 4 palos
traits-spider-1 = { nearly-always-won } · ideal para empezar
traits-spider-2 = { usually-won } · largo y exigente
traits-spider-4 = { seldom-won } · el más difícil de todos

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

reason-new-row = pone en juego diez cartas nuevas
reason-finishes-run = completa una escalera de { suit }
reason-joins = forma una escalera de { $count } cartas de { suit }
reason-fills-for-deal = llena una columna vacía para que puedas repartir
reason-helps-finish = ayuda a completar una escalera de { suit }
reason-helps-join = ayuda a unir { FORM($card, case: "def") } a una escalera
reason-prepares-turn-up = prepara el camino para descubrir una carta
reason-helps-empty = ayuda a vaciar una columna

introduction-spider = Pon cada carta sobre otra inmediatamente superior. Las cartas seguidas de un mismo palo se mueven juntas, y salen de la mesa cuando van del rey al as. Toca el mazo para repartir otra fila.
