## Choosing a game

title-today = Donnes du jour
won-today = Gagnée aujourd’hui

## The first time that a game is opened

got-it = Compris
full-rules = Règles

## Statistics

figure-average-time = Temps moyen
figure-fewest-moves = Coups min.
all-games = Tous les jeux
