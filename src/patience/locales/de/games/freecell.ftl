family-freecell = Alle Karten offen
game-freecell = FreeCell
traits-freecell = { nearly-always-won } · Können statt Glück

cell = { $case ->
        [in] in Zelle
        [from] aus Zelle
        [to] in Zelle
       *[plain] Zelle
    } { $number }
cell-holds-one-card = Eine Zelle fasst nur eine Karte und muss frei sein
between-cells = Eine Karte darf nicht von einer Zelle in eine andere

introduction-freecell = Baue die vier Zielstapel vom Ass bis zum König auf. Lege in den Spalten jede Karte auf eine nächsthöhere, Rot und Schwarz im Wechsel. In jeder der vier Zellen kannst du eine Karte parken.

## A hint's reason, which follows "Das"

reason-digs-out = gräbt { FORM($card, case: "acc") } aus
reason-helps-dig-out = hilft, { FORM($card, case: "acc") } auszugraben
reason-helps-uncover = hilft, { FORM($card, case: "acc") } freizulegen
reason-empties-column = leert eine Spalte
reason-empties-column-for = leert eine Spalte für { FORM($card, case: "acc") }
reason-helps-empty-column = hilft, { $pile } zu leeren
reason-empties-cell-for = macht eine Zelle für { FORM($card, case: "acc") } frei
reason-safe-to-send-up = ist sicher, denn keine andere Karte braucht diese noch
