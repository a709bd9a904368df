## A house game’s title: the nearest named game, and how it differs

game-changed = { $game } – { $changes }
changed-decks = { $value ->
        [1] 1 Kartenspiel
       *[other] { $value } Kartenspiele
    }
changed-suits = { $value ->
        [1] 1 Farbe
       *[other] { $value } Farben
    }
changed-columns = Spalten zu { $value }
changed-hidden = { $value ->
        [none] alles offen
        [all] verdeckt ausgeteilt
       *[other] { $value } verdeckt
    }
changed-kings = { $value ->
        [sink] Könige nach unten
       *[stay] Könige bleiben
    }
changed-build = { $value ->
        [colour] Rot auf Rot
        [suit] in einer Farbe
        [any] Farben egal
       *[alternating] Rot und Schwarz im Wechsel
    }
changed-carry = { $value ->
        [one] Karten einzeln
        [suit] Folgen einer Farbe
        [any] jede Karte beweglich
        [room] Folgen brauchen Platz
       *[run] Folgen beweglich
    }
changed-empty = { $value ->
        [king] Könige füllen Lücken
        [waste] die Ablage füllt Lücken
        [none] Lücken bleiben leer
       *[any] jede Karte füllt Lücken
    }
changed-cells = { $value ->
        [0] keine Zellen
        [1] 1 Zelle
       *[other] { $value } Zellen
    }
changed-filled = { $value ->
        [0] Zellen anfangs leer
       *[other] { $value } in den Zellen
    }
changed-reserve = { $value ->
        [0] keine Reserve
       *[other] { $value } in der Reserve
    }
changed-stock = { $value ->
        [columns] Talon gibt Reihen
        [full-columns] Talon gibt auf volle Spalten
       *[waste] Talon mit Ablage
    }
changed-wastes = { $value ->
        [1] 1 Ablage
       *[other] { $value } Ablagen
    }
changed-draw = { $value } ziehen
changed-passes = { $value ->
        [1] 1 Durchgang
        [any] beliebig viele Durchgänge
       *[other] { $value } Durchgänge
    }
changed-foundations = { $value ->
        [any] Zielstapel in beliebigen Farben
        [runs] nur ganze Folgen ablegen
       *[suit] Zielstapel in einer Farbe
    }
changed-start = { $value ->
        [aces] Asse liegen aus
        [card] eine Karte gibt den Startwert
       *[none] Zielstapel anfangs leer
    }
changed-back = { $value ->
        [yes] Zurückholen erlaubt
       *[no] kein Zurückholen
    }
changed-scoring = { $value ->
        [vegas] Vegas-Wertung
        [spider] Spider-Wertung
       *[standard] Standardwertung
    }
changed-wrap = { $value ->
        [yes] König neben Ass
       *[no] König nicht neben Ass
    }

## Why house rules are refused

rule-unknown = { $count ->
        [0] Diese Variante hat keine Regel „{ $key }“ und kennt keine Hausregeln
       *[other] Diese Variante hat keine Regel „{ $key }“. Sie hat { AND($names) }
    }
rule-value = Die Regel { $key } kann nicht „{ $value }“ sein. Möglich ist { OR($values) }
rule-counts = eine Zahl je Spalte, etwa 1-2-3
rule-twice = Die Regel { $key } ist zweimal angegeben
rule-columns = Die Regel columns muss 1 bis { $most } Spalten mit je mindestens einer Karte angeben
rule-hidden = hidden={ $hidden } passt nicht zu columns={ $columns }: Gib je Spalte eine Zahl an, die kleiner ist als ihre Länge
rule-needs = { $rule } verlangt { $needed }, aber diese Variante hat { $found }
rule-too-many-filled = filled={ $filled } verlangt ebenso viele Zellen, aber diese Variante hat cells={ $cells }
rule-too-many-cards = Für { AND($rules) } braucht es { $count } Karten, aber decks={ $decks } hat nur { $pack }
