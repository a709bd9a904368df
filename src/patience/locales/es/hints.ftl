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
reason-place-for = permite colocar { FORM($card, case: "def") }
reason-lets-up = permite subir { FORM($card, case: "def") }
reason-scores-more = suma { $points } puntos más antes de subir
reason-builds-up = hace avanzar una base
reason-starts-foundation = empieza una base
reason-back-in-play = devuelve una carta al juego
reason-uncovers = destapa { FORM($card, case: "def") }
reason-empties-pile = vacía una columna
reason-empties-cell = libera una celda
reason-clears-places = { $count ->
        [1] retira una carta de la mesa
       *[other] retira { $count } cartas de la mesa
    }
reason-thins-stock = deja menos cartas por robar
reason-before-covered = aprovecha la carta antes de que el próximo robo la tape
reason-within-reach = deja { FORM($card, case: "def") } a tu alcance en el mazo
reason-empties-waste = vacía el descarte
reason-other-card = { FORM($card, case: "twin") }

## Why a hint turns the stock although a card could be played

with-pass-cost = { $words }. Devolver el descarte al mazo cuesta { $points } puntos
with-held-back = { $words }. { $held_back }
held-buries = Deja { FORM($card, case: "def") } por ahora: tomar esa carta enterraría { FORM($other, case: "def") }
held-regroups = Deja { FORM($card, case: "def") } por ahora: tomar esa carta cambiaría las que muestra el mazo
held-to-hold = Deja { FORM($card, case: "def") } por ahora: { FORM($other, case: "def") } irá encima
held-may-hold = Deja { FORM($card, case: "def") } por ahora: quizá { FORM($other, case: "def") } tenga que ir encima
held-place-needed = Deja { FORM($card, case: "def") } por ahora: el lugar hace falta para { FORM($other, case: "def") }
held-may-need-place = Deja { FORM($card, case: "def") } por ahora: el lugar puede hacer falta para { FORM($other, case: "def") }
held-may-need-pile = Deja { FORM($card, case: "def") } por ahora: otra carta puede necesitar la columna vacía
held-covers = Deja { FORM($card, case: "def") } por ahora: mover esa carta taparía { FORM($other, case: "def") }
held-can-wait = Puedes dejar { FORM($card, case: "def") } para después
held-look-first = Deja { FORM($card, case: "def") } para después: mira primero todo el mazo

## Choosing a deal

no-such-grade = La dificultad es easy (fácil), medium (media) o hard (difícil)
date-malformed = Las fechas se escriben así: 2026-12-25
