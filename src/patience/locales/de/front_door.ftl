## Choosing a game

title-today = Tagesspiele
won-today = Heute gewonnen
calendar-of = Kalender für { $game }
today-so-far = Ein lösbares Spiel je Variante, für alle gleich. Heute gewonnen: { $won } von { $games }. { $streak ->
        [0] Gewinne eines, um eine Serie zu beginnen.
        [one] Deine Serie: 1 Tag.
       *[other] Deine Serie: { $streak } Tage hintereinander.
    }

## The first time that a game is opened

got-it = Alles klar
full-rules = Regeln

## Statistics

figure-average-time = Mittlere Zeit
figure-fewest-moves = Wenigste Züge
all-games = Alle Varianten
trend-title = Verschenkte Chancen
trend-caption = { $count ->
        [one] In der analysierten Partie kosteten deine Züge { $latest } Prozentpunkte deiner Gewinnchance. Weniger ist besser.
       *[other] In den { $count } zuletzt analysierten Partien kosteten deine Züge im Schnitt { $average } Prozentpunkte deiner Gewinnchance, in der letzten { $latest }. Weniger ist besser.
    }
