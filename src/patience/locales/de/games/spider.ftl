family-spider = Spider
game-spider = Spider
game-spider-1 = Spider (1 Farbe)
game-spider-2 = Spider (2 Farben)
game-spider-4 = Spider (4 Farben)
traits-spider-1 = { nearly-always-won } · ein sanfter Einstieg
traits-spider-2 = { usually-won } · lang und fordernd
traits-spider-4 = { seldom-won } · am schwersten von allen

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

reason-new-row = bringt zehn neue Karten ins Spiel
reason-finishes-run = vollendet eine { suit }-Folge
reason-joins = bildet eine { suit }-Folge aus { $count } Karten
reason-fills-for-deal = füllt eine leere Spalte, damit du austeilen kannst
reason-helps-finish = hilft, eine { suit }-Folge zu vollenden
reason-helps-join = hilft, { FORM($card, case: "acc") } an eine Folge anzulegen
reason-prepares-turn-up = bereitet das Aufdecken einer Karte vor
reason-helps-empty = hilft, eine Spalte zu leeren

introduction-spider = Lege jede Karte auf eine nächsthöhere. Folgen einer Farbe lassen sich zusammen bewegen und verlassen den Tisch, sobald sie vom König bis zum Ass reichen. Tippe auf den Talon, um eine neue Reihe auszuteilen.
