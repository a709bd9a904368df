## A hint's reason, which follows "Esta jugada" or "El último robo"

reason-wins = gana la partida
reason-turns-up = descubre una carta
reason-helps-turn-up = ayuda a descubrir una carta
reason-brings-up = { $turns ->
        [1] saca { FORM($card, case: "def") }
       *[other] saca { FORM($card, case: "def") } tras robar { $turns } veces
    }
reason-shows = { $count ->
        [1] muestra la carta siguiente
       *[other] muestra las cartas siguientes
    }
reason-another-pass = empieza otra pasada
reason-frees = libera { FORM($card, case: "def") }
reason-helps-free = ayuda a liberar { FORM($card, case: "def") }
reason-room-for = hace espacio para { FORM($card, case: "def") }
reason-room-for-waste-card = hace espacio para una carta del descarte
reason-place-for = permite colocar { FORM($card, case: "def") }
reason-lets-up = permite subir { FORM($card, case: "def") }
reason-builds-up = hace avanzar una base
reason-starts-foundation = empieza una base
reason-back-in-play = devuelve una carta al juego
reason-waste-card = pone en juego una carta del descarte
reason-uncovers = destapa { FORM($card, case: "def") }
reason-empties-pile = vacía una columna
reason-empties-cell = libera una celda
reason-clears-places = { $count ->
        [1] retira una carta de la mesa
       *[other] retira { $count } cartas de la mesa
    }
reason-thins-stock = deja menos cartas por robar

## Choosing a deal

no-such-grade = La dificultad es easy (fácil), medium (media) o hard (difícil)
date-malformed = Las fechas se escriben así: 2026-12-25
