## Today's deals, and a new day's offer

today-so-far = Un reparto con solución de cada juego, igual para todos. { $streak ->
        [0] Gana uno para empezar una racha.
       *[other] { day-streak }.
    }
day-streak = Tu racha es de { $streak ->
        [1] 1 día
       *[other] { $streak } días seguidos
    }
today-more-games = Más juegos ({ $count })
today-calendar = Calendario
greeting-ready = { $game }: el reparto de hoy está listo
greeting-dealt = Este es el reparto de hoy
greeting-play = Reparto de hoy
greeting-puzzle = Problema de hoy

## A daily deal that is won

figure-day-streak = Días seguidos
next-daily = Siguiente: { $game } de hoy
earlier-daily = Siguiente: { DATE($date, "day") }
daily-tomorrow = A medianoche llega un nuevo reparto
copy-result = Copiar resultado
result-shared =
    { $game }
    { $result }
    { $link }
result-timed = { result-untimed } y { $time }
result-untimed = { $outcome } en { $count } jugadas
result-streak = { $streak } días seguidos
