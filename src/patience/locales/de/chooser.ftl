## The choice of game

title-deals = Spiele und Teilen
chooser-search = Variante suchen, unter jedem Namen
chooser-found = { $count ->
        [0] Keine Variante heißt so
        [one] 1 Variante gefunden
       *[other] { $count } Varianten gefunden
    }
chooser-also-called = Auch { OR($names) } genannt
chooser-own = Deine Varianten
chooser-more-own = Noch { $count } von dir
chooser-favourites = Die Klassiker
chooser-star = { $game } als Favorit markieren
chooser-full = Mehr Favoriten lassen sich nicht speichern. Entferne zuerst einen
own-in-progress = Begonnen
own-recent = Zuletzt gespielt
own-starred = Favorit
variants-klondike = 3 Karten, Vegas, begrenzte Durchgänge
variants-spider = 2 Farben, 4 Farben
chances-winnable = { $share } lösbar
chances-at-least = mindestens { $share } lösbar
chances-expert = Experte gewinnt { $share }
chances-nearly-all = über 99 %
chances-nearly-none = unter 1 %
chances-note = Die Zahlen sind gemessen. Lösbar ist ein Spiel, wenn es bei Kenntnis aller Karten einen Weg zum Sieg gibt. Der Experte ist das Programm, das die Tipps gibt: Es sieht keine verdeckte Karte und nimmt nichts zurück, aber die meisten Menschen gewinnen seltener.

# Names that the search knows, beside each game’s title and its English names.
chooser-local-names = { $game ->
        [klondike] Solitär, Solitaire, Patience, Kleine Harfe
        [spider] Spider Solitär, Spinne
        [double-klondike] Harfe
        [vegas] Las Vegas, Casino
        [tripeaks] Drei Gipfel
        [forty-thieves] Napoleon auf St. Helena
        [canfield] Dämon
       *[other] { "" }
    }

## Each game in a line

traits-klondike-1 = Der Klassiker
traits-klondike-3 = Einen Durchgang vorausplanen
traits-dover = 104 Karten, drei Ablagen
traits-bristol = Kurz, Farben sind egal
traits-lucas = 104 Karten, Farbe auf Farbe
traits-freecell = Können statt Glück
traits-spider-1 = Ein sanfter Einstieg
traits-spider-2 = Lang und fordernd
traits-spider-4 = Am schwersten von allen
traits-pyramid = Paare, die 13 ergeben
traits-tripeaks = Eins höher oder niedriger
traits-golf = Eins höher oder niedriger, alle Stapel offen
traits-vegas-1 = Ein Durchgang, um Dollar
traits-vegas-3 = Drei Durchgänge, um Dollar
traits-yukon = Kein Talon, jede Karte ist beweglich
traits-russian = Yukon, Farbe auf Farbe
traits-scorpion = Vier Farben entwirren
traits-wasp = Skorpion, aber jede Karte füllt Lücken
traits-spiderette = Spider mit 52 Karten
traits-simple-simon = Spider mit offenen Karten
traits-easthaven = Der Talon gibt ganze Reihen
traits-whitehead = Offen, Rot auf Rot, Schwarz auf Schwarz
traits-double-klondike = 104 Karten, neun Stapel
traits-canfield = Eine Reserve von 13 abbauen
traits-forty-thieves = 104 Karten, kein Platz für Fehler
traits-josephine = Vierzig Räuber mit beweglichen Folgen
traits-forty-and-eight = Acht Stapel, ein zweiter Durchgang
traits-bakers-game = FreeCell, Farbe auf Farbe
traits-eight-off = Acht Zellen, Farbe auf Farbe
traits-seahaven = Zehn Stapel, Farbe auf Farbe
traits-streets-and-alleys = Keine Zellen, jede Lücke zählt
traits-beleaguered-castle = Keine Zellen, die Asse liegen schon oben
traits-bakers-dozen = Dreizehn Stapel, Lücken bleiben leer
traits-fan = Achtzehn Fächer, Farbe auf Farbe
traits-black-hole = Eins höher oder niedriger, ohne Talon
