## Setting up a position

page-set-up = Crear una posición
page-deal-number-note = Los números son propios de Patience, salvo en Carta Blanca, donde hasta el 2.147.483.647 son los de Microsoft.
setup-title = Crear una posición
setup-begun = Creando una posición de { $game }
setup-keys = En la mesa puedes escribir una carta con su valor y la inicial inglesa de su palo, como 7H o 10S (C tréboles, D diamantes, H corazones, S picas). La tecla ? deja una carta como desconocida, Retroceso deshace, Supr quita una carta y las flechas eligen otro lugar
setup-slot = { $face ->
        [down] { $pile }, carta { $number } de { $count }, boca abajo
       *[up] { $pile }, carta { $number } de { $count }
    }
setup-only = { $pile }: elige su carta
setup-add = { $pile }: añade una carta
setup-complete = Todo listo. Toca Jugar
setup-play = Jugar
setup-blank = No sé
setup-remove = Quitar
setup-rest = { $count ->
        [one] La última aquí
       *[other] Otras { $count } aquí
    }
setup-pass = Pasada { $number }
setup-options = Opciones
setup-leave = Salir
setup-left = De vuelta en tu partida. La posición que creabas se conserva
setup-card-placed = { $card } ya está en la mesa
setup-table-full = La mesa ya tiene todas las cartas del juego
setup-no-room = En esta pila no caben más cartas
setup-damaged = No se pudo leer una posición a medio crear, y se dejó aparte
setup-which-game = Juego
setup-start = Empezar con
setup-from-deal = Un reparto nuevo
setup-from-empty = Una mesa vacía
setup-from-game = Mi partida actual
setup-start-note = Luego toca las cartas que ves, pila por pila. Para una partida ya empezada, parte de una mesa vacía y toca «No sé» por cada carta boca abajo. En una base basta con la carta de encima
setup-text = O escribe o pega
setup-text-example = 7H 10S ?? KD, o un tablero, archivo o enlace
setup-text-place = el texto
setup-use-text = Usar este texto
setup-link-unfit = Este enlace no contiene ningún reparto de { $game }

## Naming a card that has shown

naming-question = { $depth ->
        [1] ¿Qué carta se ve en { FORM($pile, case: "def") }?
       *[other] En { FORM($pile, case: "def") }, ¿cuál es la carta { $depth } contando desde la de encima?
    }
naming-how = Elígela debajo de la mesa, o escribe su valor y su palo
naming-skip = Omitir
naming-first = Primero indica qué carta apareció, u omítela
naming-waits = Una carta a la vista sigue siendo desconocida
naming-resume = Indicarla
naming-done = Ya se conocen todas las cartas, así que el tutor puede ayudarte en todo

## Naming a card again

correct-card = Corregir una carta
correct-which = Elige la carta equivocada
correct-how = Intro elige la carta de encima de una pila, y la flecha arriba una más profunda. Luego escribe el valor y el palo de la carta correcta
correct-question = { $pile }, { $card }: ¿qué carta es en realidad?
correct-done = Corregido: { $new } en lugar de { $old }
correct-swapped = Corregido: { $new } y { $old } han intercambiado su sitio
correct-left = No se ha cambiado ninguna carta
correct-impossible = Esta carta no se puede cambiar donde está ahora
correct-title = ¿Deshacer jugadas?
correct-warning = { $count ->
        [one] Tu última jugada no es posible con esa carta ({ $card }), así que desaparecerá
       *[other] Tus últimas { $count } jugadas no son posibles con esa carta ({ $card }), así que desaparecerán
    }
correct-anyway = Corregirla
