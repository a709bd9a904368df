# Terms: stock = mazo (to turn it = robar, a pass = pasada), waste = descarte, tableau pile = columna,
# any pile = pila, foundation = base, cell = celda, run = escalera, rank = valor, suit = palo, deck = baraja,
# deal = reparto (winnable = con solución), move = jugada, streak = racha, hint = pista, coach = tutor,
# odds = probabilidad, review = análisis, backup = copia de seguridad, practice = práctica.
# Cases: "def" gives a card or a pile its definite article. It never follows "a" or "de", which would contract.
# "twin" names the other copy of a card, with its article.

## Cards and piles

card = { $case ->
        [def] { $rank ->
            [1] el as
            [11] la jota
            [12] la reina
            [13] el rey
           *[other] el { $rank }
        }
        [twin] { $rank ->
            [1] el otro as
            [11] la otra jota
            [12] la otra reina
            [13] el otro rey
           *[other] el otro { $rank }
        }
       *[plain] { $rank ->
            [1] as
            [11] jota
            [12] reina
            [13] rey
           *[other] { $rank }
        }
    } de { suit }
suit = { $suit ->
        [C] tréboles
        [D] diamantes
        [H] corazones
       *[S] picas
    }
stock = { $case ->
        [def] el mazo
       *[plain] mazo
    }
waste = { $case ->
        [def] el descarte
       *[plain] descarte
    }
numbered-waste = { $case ->
        [def] el descarte
       *[plain] descarte
    } { $number }
column = { $case ->
        [def] la columna
       *[plain] columna
    } { $number }
foundation = { $case ->
        [def] la base
       *[plain] base
    } { $number }
foundation-of-suit = { foundation }, { suit }

## What a pile holds

summary-count = { $pile }: { $count ->
        [0] sin cartas
        [one] 1 carta
       *[other] { $count } cartas
    }
summary-over-more = { $rest ->
        [0] { $pile }: { $cards }
       *[other] { $pile }: { $cards }, { $rest } más debajo
    }
summary-over-face-down = { $pile }: { $cards }, { $rest } boca abajo
summary-stock-again = mazo: vacío, admite otra pasada
at-a-cost = { $words }, por { $points } puntos
summary-stock-used-up = mazo: agotado

## A move, before it is made

move-turn = robar del mazo
move-recycle = devolver el descarte al mazo
move-finish = la partida se termina sola
move-on-card = { $card } sobre { FORM($target, case: "def") }
move-to-empty = { $card } en { FORM($pile, case: "def") } vacía
move-to-pile = { $card } en { FORM($pile, case: "def") }
move-to-foundation = { $card } a la base
move-in-pile = { $move }, en { FORM($pile, case: "def") }
move-with-more = { $move }, con { $more ->
        [one] 1 carta más
       *[other] { $more } cartas más
    }
directions-from = { $move } (desde { FORM($source, case: "def") })
directions-from-to = { $move } (desde { FORM($source, case: "def") } hasta { FORM($target, case: "def") })

## What a move brought into view

report-emptied = { FORM($pile, case: "def") } se queda sin cartas
report-turned-up = Se descubre { FORM($card, case: "def") }
report-uncovered = Queda libre { FORM($card, case: "def") }
report-turned = Del mazo: { $cards }
turned-on = { $cards } en { FORM($pile, case: "def") }
turned-over = { $card }, sobre { $rest }
report-stock-left = { $count ->
        [0] El mazo está vacío
        [one] Queda 1
       *[other] Quedan { $count }
    }
report-recycled = El descarte vuelve al mazo: { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
report-cost = Ha costado { $points } puntos
report-passes-left = { $count ->
        [0] Esta es la última pasada
        [one] Queda 1 pasada después de esta
       *[other] Quedan { $count } pasadas después de esta
    }

## Refusals

game-is-won = La partida está ganada
win-is-final = Una victoria es definitiva
nothing-to-undo = No hay nada que deshacer
nothing-to-redo = No hay nada que rehacer
cannot-finish = La partida no puede terminarse sola desde aquí
same-pile = La carta debe ir a otra pila
pile-is-empty = Esa pila está vacía
too-few-cards = Esa pila no tiene tantas cartas
card-is-face-down = Esa carta está boca abajo
only-top-card-plays = De esta pila solo se puede jugar la carta de encima
moves-one-card = En este juego solo se mueve la carta de encima de cada pila
not-a-run = Las cartas solo se mueven juntas si forman una escalera, y estas no la forman
run-too-long = { $most ->
        [one] Ahora solo puedes mover ahí 1 carta, no { $count }. Con celdas libres y columnas vacías puedes mover más a la vez
       *[other] Ahora solo puedes mover ahí { $most } cartas, no { $count }. Con celdas libres y columnas vacías puedes mover más a la vez
    }
takes-other-card = { FORM($pile, case: "def") } admite { FORM($taken, case: "def") }, pero no { FORM($held, case: "def") }
builds-down = Cada carta va sobre otra de valor inmediatamente superior
builds-down-alternating = Cada carta va sobre otra de valor inmediatamente superior y del otro color
builds-down-in-suit = Cada carta va sobre otra de valor inmediatamente superior y del mismo palo
builds-up = Una base se forma en orden ascendente, desde un as
builds-up-in-suit = Una base se forma con un solo palo y en orden ascendente, desde el as
empty-takes-king = Una columna vacía solo admite un rey
empty-takes-waste-card = Una columna vacía solo admite una carta de un descarte
empty-takes-nothing = En este juego, una columna vacía se queda vacía
empty-takes-any-card = Una columna vacía admite cualquier carta
foundation-reserved = Esta base empieza con { FORM($card, case: "def") }
foundation-keeps-cards = En este juego, las cartas no salen de las bases
between-foundations = Una carta no puede pasar de una base a otra
onto-stock-or-waste = No se ponen cartas en el mazo ni en un descarte
no-stock = Este juego no tiene mazo
stock-card-not-turned = Hay que robar la carta del mazo antes de jugarla
stock-and-waste-empty = El mazo y el descarte están vacíos
stock-used-up = El mazo está agotado: este juego solo permite una pasada

## Notation, deal numbers and settings

at-move = jugada { $number }, { $move }: { $cause }
move-malformed = Una jugada se escribe s, o con dos pilas, como t3-t5
count-malformed = El número de cartas va después de una x, como en t3-t5x2
turn-misspelt = Robar del mazo se escribe s
no-such-pile = { $game } no tiene esa pila
deal-number-range = Los números de reparto van del 1 al { $last }
no-such-setting = No existe el ajuste { $name } con el valor { $value }
