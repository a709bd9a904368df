## Positions that are given, not dealt

card-unknown = { $case ->
        [def] la carta desconocida
       *[plain] carta desconocida
    }
deal-given = tu posición
piles-not-object = "piles" debe ser un objeto que indique las cartas de cada pila por su nombre, como t1 o w1
piles-beside-tableau = Un archivo lleva o bien "piles", para una posición, o bien "tableau" y "stock", para un reparto nuevo
position-no-such-pile = { $game } no tiene ninguna pila «{ $text }»
position-place = la pila { $name }
pile-given-twice = Las cartas se indican dos veces para { FORM($place, case: "def") }
pass-out-of-range = { $most ->
        [one] Este juego no cuenta las pasadas, así que omite "pass"
       *[other] "pass" debe ser un número entero del 1 al { $most }
    }
pass-beside-tableau = Un reparto nuevo está en su primera pasada. Para una posterior, indica las "piles" de una posición
unknown-in-deal = Un reparto nuevo nombra todas las cartas. Para una partida con cartas desconocidas, indica una posición con "piles"
position-card-foreign = { $game } se juega sin { $card }
position-card-repeated = { $most ->
        [one] { $fault }, en { AND($names) }
       *[other] { $fault }, en { AND($names) }, pero el juego solo tiene { $most }
    }
position-too-many = Sobran cartas: hay { $found }, y { $game } tiene { $wanted }
position-too-few = No hay suficientes cartas: hay { $found }, y { $game } tiene { $wanted }. { $cause }
position-lacks-count = { $count ->
        [one] Falta 1 carta. Escribe ?? por cada carta que no puedas ver
       *[other] Faltan { $count } cartas. Escribe ?? por cada carta que no puedas ver
    }
position-lacks-cards = { $count ->
        [one] Falta { AND($cards) }
       *[other] Faltan { AND($cards) }
    }
link-pile-count = no contiene las { $wanted } pilas de su posición

## Why a pile cannot be as it was given

pile-impossible = Esto no puede ocurrir en { FORM($pile, case: "def") } ({ $name }): { $cause }
never-face-down = tiene una carta marcada como boca abajo, y en { $game } nunca las tiene
holds-one-card = admite una carta como máximo, no { $count }
stock-too-large = el mazo y lo robado de él suman más cartas de las que { $game } reparte ahí
foundation-unknown = las cartas de una base deben conocerse
foundation-out-of-order = una base debe subir desde su as, carta por carta
foundation-other-suit = esta base es de otro palo
ends-face-down = su última carta está boca abajo, pero ya se habría descubierto
face-down-on-face-up = hay una carta boca abajo sobre otra boca arriba
too-many-face-down = tiene más cartas boca abajo de las que { $game } reparte a cualquier columna
face-up-not-built = sus cartas boca arriba no forman una escalera. Una carta boca abajo que conoces se escribe <9C>
stock-not-in-deals = su número de cartas, { $count }, no da repartos completos de 10
foundation-not-whole = una base contiene una escalera completa de un palo, o nada
run-not-taken = termina en una escalera completa, que ya habría subido a una base
column-too-long = tiene demasiadas cartas: { $count }, más de las que { $game } reparte ahí
gone-while-covered = no tiene carta, pero todavía hay otra que la tapa
free-but-face-down = su carta está boca abajo, pero ya se habría descubierto
waste-never-empty = en { $game }, el descarte siempre tiene alguna carta
removed-not-pairs = Las cartas que faltan en la mesa no forman parejas que sumen 13, así que alguna está mal o se omitió

## Unknown cards

card-placed-already = { $card } no está entre las cartas desconocidas
needs-every-card = Para esto hay que conocer todas las cartas. Las pistas y la probabilidad funcionan sin conocerlas

## Other programs' files

dealt-foundations = las bases
needs-new-deal = Este formato solo sirve para un reparto nuevo, y esta partida empezó desde una posición
solvitaire-small = Este es uno de los pequeños juegos de prueba de Solvitaire, con { $piles } pilas y { $found } cartas. En Patience, { $game } solo se juega con las { $wanted }
board-other-game = fc-solve no tiene tablero para { $game }
digits-other-game = Los dígitos de ShootMe no sirven para un reparto de { $game }
digits-count = Una línea de ShootMe tiene { $wanted } dígitos, no { $found }
digits-not-a-card = Los dígitos { $text } de la carta { $number } no son una carta: deben indicar un valor del 01 al 13 y un palo del 1 al 4
text-line = la línea { $number }
text-lacks-game = El texto no indica de qué juego es
text-unknown-form = Patience no reconoce este formato. Lee archivos de reparto y de posición en JSON, el JSON de Solvitaire, los tableros de PySol y fc-solve, una disposición escrita fila por fila, los dígitos de ShootMe y una simple lista de cartas
text-fits-no-game = A partir de «{ $text }», las cartas no están dispuestas como en ningún juego. Escribe cada pila en su propia línea, después de dos puntos, o indica de qué juego se trata
text-no-such-pile = { $game } no tiene lugar para «{ $text }»
text-pile-unnamed = Algunas pilas tienen nombre, pero no la de { $place }
text-not-a-list = Para { $game }, escribe las cartas fila por fila desde arriba y luego el mazo, o nombra cada pila, como en «p1: 7H»
text-list-order = Una lista de cartas no indica si recorre { $game } por columnas o por filas. Escribe cada una de las { $wanted } columnas en su propia línea
text-line-count = { $game } tiene { $wanted } columnas, pero el número de líneas de cartas es { $found }, y no son las filas de un reparto nuevo. Escribe cada columna en su propia línea, después de dos puntos
text-rows-or-piles = Estas líneas podrían ser filas o columnas. Escribe cada columna en su propia línea, después de dos puntos
game-unstated = El archivo no lo indica, y sus cartas sirven para cualquiera de estos
text-fits-other = { $cause }. Estas cartas sí sirven para { OR($games) }
text-needs-suits = En { $game }, cada carta necesita su palo, como en 7H
text-rank-repeated = Hay demasiadas cartas de valor { $rank }: sobra la de { $place }

## How a text was read, where only a convention settles it

read-title = «{ $text }», en la línea { $number }, se ha tomado por un título
read-as-rows = Las líneas se han leído como las filas de { $game }, igual que en la pantalla
read-as-piles = Cada línea se ha leído como una columna de { $game }, con su última carta libre
read-as-list = Las cartas se han leído como las filas de { $game } desde arriba y luego el mazo, cuya primera carta sale primero
read-stock = El mazo se ha leído desde la izquierda, así que { $card } sale primero
read-without-suits = El texto no indica los palos, que aquí no importan, así que se han inventado
read-moves-in-full = Las jugadas se han leído como las escriben los solucionadores: no falta ninguna y a una columna vacía va una carta
read-moves-as-catalogued = Las jugadas se han leído como las escriben los catálogos: las cartas seguras suben solas y a una columna vacía va la escalera más larga
read-moves-longest = Las jugadas se han leído sin que falte ninguna, y a una columna vacía va la escalera más larga
