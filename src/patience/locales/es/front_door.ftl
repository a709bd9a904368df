## Choosing a game

title-today = Repartos de hoy
won-today = Ganado hoy

## The first time that a game is opened

got-it = Entendido
full-rules = Reglas

## Statistics

figure-average-time = Tiempo medio
figure-fewest-moves = Mín. jugadas
all-games = Todos los juegos
