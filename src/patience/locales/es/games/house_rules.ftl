## A house game’s title: the nearest named game, and how it differs

game-changed = { $game } ({ $changes })
changed-decks = { $value ->
        [1] 1 baraja
       *[other] { $value } barajas
    }
changed-suits = { $value ->
        [1] 1 palo
       *[other] { $value } palos
    }
changed-columns = columnas de { $value }
changed-hidden = { $value ->
        [none] todo boca arriba
        [all] reparto boca abajo
       *[other] { $value } boca abajo
    }
changed-kings = { $value ->
        [sink] reyes al fondo
       *[stay] reyes en su sitio
    }
changed-build = { $value ->
        [colour] mismo color
        [suit] mismo palo
        [any] cualquier palo
       *[alternating] colores alternos
    }
changed-carry = { $value ->
        [one] carta a carta
        [suit] escaleras de un palo
        [any] se mueve cualquier carta
        [room] escaleras según el espacio
       *[run] se mueven escaleras
    }
changed-empty = { $value ->
        [king] huecos para reyes
        [waste] huecos para el descarte
        [none] huecos sin llenar
       *[any] huecos para cualquier carta
    }
changed-cells = { $value ->
        [0] sin celdas
        [1] 1 celda
       *[other] { $value } celdas
    }
changed-filled = { $value ->
        [0] celdas vacías
       *[other] { $value } en las celdas
    }
changed-reserve = { $value ->
        [0] sin reserva
       *[other] reserva de { $value }
    }
changed-stock = { $value ->
        [columns] el mazo reparte filas
        [full-columns] el mazo reparte sin huecos
       *[waste] mazo con descarte
    }
changed-wastes = { $value ->
        [1] 1 descarte
       *[other] { $value } descartes
    }
changed-draw = roba { $value }
changed-passes = { $value ->
        [1] 1 pasada
        [any] pasadas sin límite
       *[other] { $value } pasadas
    }
changed-foundations = { $value ->
        [any] bases de cualquier palo
        [runs] solo suben escaleras completas
       *[suit] bases por palos
    }
changed-start = { $value ->
        [aces] ases ya en las bases
        [card] una carta inicia las bases
       *[none] bases vacías
    }
changed-back = { $value ->
        [yes] las cartas pueden volver
       *[no] sin volver de las bases
    }
changed-scoring = { $value ->
        [vegas] puntuación Las Vegas
        [spider] puntuación Spider
       *[standard] puntuación estándar
    }
changed-wrap = { $value ->
        [yes] rey y as consecutivos
       *[no] rey y as no consecutivos
    }

## Why house rules are refused

rule-unknown = { $count ->
        [0] Este juego no tiene la regla «{ $key }» ni admite reglas propias
       *[other] Este juego no tiene la regla «{ $key }». Tiene { AND($names) }
    }
rule-value = La regla { $key } no puede ser «{ $value }». Admite { OR($values) }
rule-counts = un número por columna, como 1-2-3
rule-twice = La regla { $key } aparece dos veces
rule-columns = La regla columns debe dar de 1 a { $most } columnas, cada una con al menos una carta
rule-hidden = hidden={ $hidden } no encaja con columns={ $columns }: da un número por columna, menor que su tamaño
rule-needs = { $rule } requiere { $needed }, pero este juego tiene { $found }
rule-too-many-filled = filled={ $filled } requiere otras tantas celdas, pero este juego tiene cells={ $cells }
rule-too-many-cards = Para { AND($rules) } hacen falta { $count } cartas, pero decks={ $decks } solo tiene { $pack }
