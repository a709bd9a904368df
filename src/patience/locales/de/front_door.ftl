## Choosing a game

title-today = Tagesspiele
won-today = Heute gewonnen

## The first time that a game is opened

got-it = Alles klar
full-rules = Regeln

## Statistics

figure-average-time = Mittlere Zeit
figure-fewest-moves = Wenigste Züge
all-games = Alle Varianten
