## Cells

cell = { $case ->
        [in] in Zelle
        [from] aus Zelle
        [to] in Zelle
       *[plain] Zelle
    } { $number }
cell-holds-one-card = Eine Zelle fasst nur eine Karte und muss frei sein
between-cells = Eine Karte darf nicht von einer Zelle in eine andere

## A hint's reason, which follows "Das"

reason-digs-out = gräbt { FORM($card, case: "acc") } aus
reason-helps-dig-out = hilft, { FORM($card, case: "acc") } auszugraben
reason-helps-uncover = hilft, { FORM($card, case: "acc") } freizulegen
reason-empties-column = leert eine Spalte
reason-empties-column-for = leert eine Spalte für { FORM($card, case: "acc") }
reason-helps-empty-column = hilft, { $pile } zu leeren
reason-empties-cell-for = macht eine Zelle für { FORM($card, case: "acc") } frei
reason-safe-to-send-up = ist sicher, denn keine andere Karte braucht diese noch

## Whole runs, and a stock that deals rows

deals-left = Im Talon
runs-finished = Folgen
summary-deals = Talon: { $count ->
        [0] aufgebraucht
        [one] noch 1 Reihe
       *[other] noch { $count } Reihen
    }
summary-finished-run = { $pile }: eine fertige { suit }-Folge
move-deal = eine Reihe austeilen
report-dealt = Ausgeteilt, von links: { $cards }. { $left ->
        [0] Das war die letzte Reihe
        [one] Noch 1 Reihe im Talon
       *[other] Noch { $left } Reihen im Talon
    }
report-run-finished = { $left ->
        [0] Die letzte Folge, in { suit }, ist fertig
        [one] Eine { suit }-Folge ist fertig, eine Folge fehlt noch
       *[other] Eine { suit }-Folge ist fertig, { $left } Folgen fehlen noch
    }
report-now-ends = { FORM($pile, case: "in") } liegt jetzt { FORM($card, case: "nom") } obenauf

run-needs-one-suit = Karten lassen sich nur als Folge einer Farbe zusammen bewegen
run-goes-by-itself = Nur eine ganze Folge einer Farbe, vom König bis zum Ass, kommt auf einen Zielstapel. Das geschieht von selbst
no-deals-left = Es gibt keine Karten mehr zum Austeilen
fill-before-dealing = Lege vor dem Austeilen in jede leere Spalte eine Karte

## A hint's reason, which follows "Das"

reason-new-row = { $count ->
        [1] bringt eine neue Karte ins Spiel
        [10] bringt zehn neue Karten ins Spiel
       *[other] bringt { $count } neue Karten ins Spiel
    }
reason-finishes-run = vollendet eine { suit }-Folge
reason-joins = bildet eine { suit }-Folge aus { $count } Karten
reason-fills-for-deal = füllt eine leere Spalte, damit du austeilen kannst
reason-helps-finish = hilft, eine { suit }-Folge zu vollenden
reason-helps-join = hilft, { FORM($card, case: "acc") } an eine Folge anzulegen
reason-prepares-turn-up = bereitet das Aufdecken einer Karte vor
reason-helps-empty = hilft, eine Spalte zu leeren

## The reserve, the base rank and money

reserve = { $case ->
        [nom] die Reserve
        [in] in der Reserve
        [from] aus der Reserve
        [to] auf die Reserve
       *[plain] Reserve
    }
report-refilled = Aus der Reserve kommt { FORM($card, case: "nom") } { FORM($pile, case: "to") }
onto-reserve = Auf die Reserve darfst du nichts legen
back-only-to-column = Von einem Zielstapel darf eine Karte nur in eine Spalte zurück
builds-down-in-colour = Eine Karte passt nur auf eine nächsthöhere, Rot auf Rot oder Schwarz auf Schwarz
rank = { $rank ->
        [1] Ass
        [11] Bube
        [12] Dame
        [13] König
       *[other] { $rank }
    }
base-rank = Startwert
summary-base-rank = { $pile }: leer, Startwert { $rank }
ranks-shifted = { $rule }. In diesem Spiel gilt der Wert { $ace } als Ass und der Wert { $king } als König
dollars = { $amount } $
dollars-lost = −{ $amount } $
reason-empties-reserve = bringt die letzte Karte der Reserve ins Spiel

## Why a pile of a given position cannot be so

reserve-too-large = Mit { $count } Karten sind es mehr, als { $game } dorthin austeilt
reserve-would-fill = Sie ist leer, aber die Reserve hätte sie gefüllt
foundation-shows-base = Ein Zielstapel muss der Reihe nach von seiner ersten Karte an angegeben sein, die den Startwert zeigt

## How to play, a sentence at a time

introduction-aim = { $foundations ->
        [runs] Bilde Folgen einer Farbe vom König bis zum Ass: Sie verlassen den Tisch
        [any] { $start ->
            [card] Baue die Zielstapel in beliebigen Farben vom Wert ihrer ersten Karte an auf, nach dem König folgt das Ass
           *[other] Baue die Zielstapel vom Ass bis zum König auf, die Farben sind egal
        }
       *[suit] { $start ->
            [card] Baue die Zielstapel in je einer Farbe vom Wert ihrer ersten Karte an auf, nach dem König folgt das Ass
           *[other] Baue die Zielstapel in je einer Farbe vom Ass bis zum König auf
        }
    }
introduction-build = { $build ->
        [colour] Lege in den Spalten jede Karte auf eine nächsthöhere, Rot auf Rot und Schwarz auf Schwarz
        [suit] Lege in den Spalten jede Karte auf die nächsthöhere derselben Farbe
        [any] Lege in den Spalten jede Karte auf eine beliebige nächsthöhere
       *[alternating] Lege in den Spalten jede Karte auf eine nächsthöhere, Rot und Schwarz im Wechsel
    }
introduction-carry = { $carry ->
        [one] Bewege die Karten einzeln
        [suit] Nur Folgen einer Farbe lassen sich zusammen bewegen
        [any] Jede offene Karte lässt sich mit allem bewegen, was auf ihr liegt
       *[room] Eine Folge lässt sich bewegen, wenn es auch Karte für Karte ginge
    }
introduction-cells = In jeder Zelle kannst du eine Karte parken
introduction-reserve = Die oberste Karte der Reserve ist spielbar und füllt jede leere Spalte
introduction-stock = { $passes ->
        [0] Für neue Karten tippe auf den verdeckten Stapel, den Talon
        [1] Für neue Karten tippe auf den Talon: Du gehst ihn nur einmal durch
       *[other] Für neue Karten tippe auf den Talon: Du hast { $passes } Durchgänge
    }
introduction-deal = Tippe auf den Talon, um eine neue Reihe auszuteilen
