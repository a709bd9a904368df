## Choosing a game

title-today = Repartos de hoy
won-today = Ganado hoy
calendar-of = Calendario de { $game }
today-so-far = Un reparto con solución de cada juego, igual para todos. Ganados hoy: { $won } de { $games }. { $streak ->
        [0] Gana uno para empezar una racha.
        [one] Tu racha es de 1 día.
       *[other] Tu racha es de { $streak } días seguidos.
    }

## The first time that a game is opened

got-it = Entendido
full-rules = Reglas

## Statistics

figure-average-time = Tiempo medio
figure-fewest-moves = Mín. jugadas
all-games = Todos los juegos
trend-title = Oportunidades perdidas
trend-caption = { $count ->
        [one] Puntos de probabilidad de ganar que costaron tus jugadas en la partida que analizaste: { $latest }. Cuantos menos, mejor.
       *[other] Puntos de probabilidad de ganar que costaron tus jugadas en las últimas { $count } partidas que analizaste: { $average } en promedio, y { $latest } en la más reciente. Cuantos menos, mejor.
    }
