place = { $case ->
        [def] la posición { $number } de la fila { $row }
       *[plain] fila { $row }, posición { $number }
    }
discards = { $case ->
        [def] las cartas retiradas
       *[plain] cartas retiradas
    }
passes-left = Pasadas
streak = Racha
summary-hidden = { $pile }: boca abajo
summary-covered = { $pile }: { $card }, carta tapada
move-remove = retirar { AND(FORM($cards, case: "def")) }
directions-at = { $move } ({ AND($piles) })
report-free = Queda libre { FORM($card, case: "def") }, en { FORM($pile, case: "def") }
report-streak = { $count } seguidas

card-is-covered = Esa carta sigue tapada
removed-for-good = Una carta retirada no vuelve al juego
only-king-goes-alone = Solo el rey se retira sin pareja
pair-must-add-up = Una pareja debe sumar 13, y esta suma { $total }
no-passes-left = El mazo está agotado: este juego permite { $passes } pasadas
waste-keeps-cards = En este juego, las cartas no salen del descarte
only-onto-waste = En este juego, las cartas solo van al descarte
not-a-neighbour = Sobre { FORM($card, case: "def") } solo puede ir una carta inmediatamente superior o inferior
ranks-do-not-wrap = En este juego, el rey y el as no son consecutivos

## Reasons for hints

reason-turns-up-cards = { $count ->
        [one] descubre una carta
       *[other] descubre { $count } cartas
    }
reason-leads-on = { $count ->
        [1] permite seguir con { FORM($card, case: "def") }
       *[other] permite seguir con { $count } cartas más, empezando por { FORM($card, case: "def") }
    }
reason-needs-no-partner = no necesita pareja, así que no cuesta nada
reason-saves = guarda { FORM($card, case: "def") } para después

introduction-pairs = Despeja la pirámide: toca dos cartas libres que sumen 13. La J vale 11, la Q vale 12 y la K se retira sola. La flecha roba del mazo.
introduction-neighbours = Despeja la mesa: toca una carta libre inmediatamente superior o inferior a la del descarte
introduction-wraps = El rey y el as son consecutivos
introduction-turn = Si no encaja ninguna, toca el mazo
