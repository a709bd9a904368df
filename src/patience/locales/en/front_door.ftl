## Choosing a game

title-today = Today's deals
won-today = Won today

## The first time that a game is opened

got-it = Got it
full-rules = Rules

## Statistics

figure-average-time = Average time
figure-fewest-moves = Fewest moves
all-games = All games
