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
reason-room-for-waste-card = schafft Platz für eine Karte von der Ablage
reason-place-for = schafft eine Anlegestelle für { FORM($card, case: "acc") }
reason-lets-up = öffnet für { FORM($card, case: "acc") } den Weg ins Ziel
reason-builds-up = baut einen Zielstapel weiter auf
reason-starts-foundation = eröffnet einen Zielstapel
reason-back-in-play = bringt eine Karte zurück ins Spiel
reason-waste-card = bringt eine Karte von der Ablage ins Spiel
reason-uncovers = legt { FORM($card, case: "acc") } frei
reason-empties-pile = leert eine Spalte
reason-empties-cell = macht eine Zelle frei
reason-clears-places = { $count ->
        [1] räumt eine Karte vom Tisch
       *[other] räumt { $count } Karten vom Tisch
    }
reason-thins-stock = lässt weniger Karten zum Durchblättern übrig

## Choosing a deal

no-such-grade = Die Schwierigkeit ist easy (leicht), medium (mittel) oder hard (schwer)
date-malformed = Ein Datum wird so geschrieben: 2026-12-25
