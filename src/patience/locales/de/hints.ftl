## A hint's reason, which follows "Das"

reason-wins = bringt den Sieg
reason-turns-up = deckt eine Karte auf
reason-helps-turn-up = hilft, eine Karte aufzudecken
reason-brings-up = { $turns ->
        [1] bringt { FORM($card, case: "acc") } zum Vorschein
       *[other] bringt nach { $turns }-mal Ziehen { FORM($card, case: "acc") } zum Vorschein
    }
reason-shows = { $count ->
        [1] zeigt die nächste Karte
       *[other] zeigt die nächsten Karten
    }
reason-another-pass = startet einen neuen Durchgang
reason-frees = macht { FORM($card, case: "acc") } frei
reason-helps-free = hilft, { FORM($card, case: "acc") } freizubekommen
reason-room-for = schafft Platz für { FORM($card, case: "acc") }
reason-place-for = schafft eine Anlegestelle für { FORM($card, case: "acc") }
reason-lets-up = öffnet für { FORM($card, case: "acc") } den Weg ins Ziel
reason-scores-more = bringt auf dem Weg ins Ziel { $points } Punkte mehr
reason-builds-up = baut einen Zielstapel weiter auf
reason-starts-foundation = eröffnet einen Zielstapel
reason-back-in-play = bringt eine Karte zurück ins Spiel
reason-uncovers = legt { FORM($card, case: "acc") } frei
reason-empties-pile = leert eine Spalte
reason-empties-cell = macht eine Zelle frei
reason-clears-places = { $count ->
        [1] räumt eine Karte vom Tisch
       *[other] räumt { $count } Karten vom Tisch
    }
reason-thins-stock = lässt weniger Karten zum Durchblättern übrig
reason-before-covered = nutzt die Karte, bevor das nächste Ziehen sie zudeckt
reason-within-reach = macht { FORM($card, case: "acc") } im Talon erreichbar
reason-empties-waste = leert die Ablage
# Every reason has its card in the accusative.
reason-other-card = { FORM($card, case: "other-acc") }

## Why a hint leaves a card where it is. Each must begin with its own capital.

with-pass-cost = { $words }. Das Zurücklegen der Ablage kostet { $points } Punkte
with-held-back = { $words }. { $held_back }
held-buries = Lass { FORM($card, case: "acc") } noch liegen: Sonst wird { FORM($other, case: "nom") } begraben
held-regroups = Lass { FORM($card, case: "acc") } noch liegen: Sonst ändert sich, welche Karten der Talon zeigt
held-to-hold = Lass { FORM($card, case: "acc") } noch liegen: Darauf soll { FORM($other, case: "nom") }
held-may-hold = Lass { FORM($card, case: "acc") } noch liegen: Vielleicht muss { FORM($other, case: "nom") } darauf
held-place-needed = Lass { FORM($card, case: "acc") } noch liegen: Der Platz wird für { FORM($other, case: "acc") } gebraucht
held-may-need-place = Lass { FORM($card, case: "acc") } noch liegen: Der Platz wird vielleicht für { FORM($other, case: "acc") } gebraucht
held-may-need-pile = Lass { FORM($card, case: "acc") } noch liegen: Vielleicht braucht eine andere Karte die leere Spalte
held-covers = Lass { FORM($card, case: "acc") } noch liegen: Sonst wird { FORM($other, case: "nom") } zugedeckt
held-can-wait = Vorerst kann { FORM($card, case: "nom") } warten
held-look-first = Vorerst kann { FORM($card, case: "nom") } warten: Sieh erst den ganzen Talon durch

## Choosing a deal

no-such-grade = Die Schwierigkeit ist easy (leicht), medium (mittel) oder hard (schwer)
date-malformed = Ein Datum wird so geschrieben: 2026-12-25
