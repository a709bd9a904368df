title-games = Elige un juego
title-settings = Ajustes
title-coach = Tutor
title-more = Más
title-help = Cómo jugar
title-keys = Teclas
title-won = ¡Ganaste!
title-statistics = Estadísticas
title-calendar = Reparto diario

on-the-table = En la mesa: { $game }.
help-general = General
pile-cards = Cartas
pile-pick = Elige una carta para tomarla y luego su destino.
pile-caption = { $rest ->
        [0] Primero la de encima
        [one] Primero la de encima. Debajo: 1 carta más
       *[other] Primero la de encima. Debajo: { $rest } cartas más
    }

## The list of keys

keys-sideways = Tab, Izquierda, Derecha
key-sideways = Ir a otra pila
keys-vertically = Arriba, Abajo
key-vertically = Tomar más o menos cartas, o ir a la otra fila
keys-choose = Enter, Espacio
key-choose = Tomar y luego soltar. Dos veces en una pila: jugar al mejor lugar. En el mazo: robar
key-choose-pair = Tomar una carta, también la del mazo, y elegir su pareja. Dos veces en un rey: retirarlo. Se roba con el botón junto al mazo
keys-let-go = Esc
key-let-go = Dejar la carta
keys-undo-or-redo = Ctrl+Z, ⌘Z
key-undo-or-redo = Deshacer; con Mayús, rehacer
keys-redo = Ctrl+Y
key-redo = Rehacer
key-undo = Deshacer
key-hint = Pista
key-turn = Robar del mazo
key-new-game = Nueva partida
key-pause = Pausa
key-inspect = Ver esta pila ampliada
key-read-pile = Leer las cartas de esta pila
key-read-table = Leer toda la mesa
key-read-moves = Leer las jugadas posibles
key-repeat = Repetir el último mensaje
key-keys = Mostrar las teclas

## The win screen and the statistics

figure-score = Puntos
figure-time = Tiempo
figure-moves = Jugadas
figure-streak = Racha
figure-games = Partidas
figure-wins = Victorias
figure-win-rate = % ganadas
figure-current-streak = Racha actual
figure-best-streak = Mejor racha
figure-best-time = Mejor tiempo
figure-best-score = Máx. puntos
figure-recent = Recientes
number = { $number }
percentage = { $percent } %
new-record = Nuevo récord
assisted-win = Partida asistida por el tutor: la victoria cuenta, pero no vale para los récords de tiempo ni de puntos
outcome = { $outcome ->
        [won] victoria
        [assisted] victoria asistida
       *[lost] derrota
    }
oldest-first = De la más antigua a la más reciente: { $outcomes }
reset-statistics-button = Borrar estadísticas…

## The calendar

calendar-caption = { $game }: con solución e igual para todos. { $count ->
        [one] 1 día ganado.
       *[other] { $count } días ganados.
    }
weekday = { DATE($date, "weekday") }
month-and-year = { DATE($date, "month") }
day = { DATE($date, "day") }
day-won = { DATE($date, "day") }, ganado
previous-month = Mes anterior
next-month = Mes siguiente
play-todays-deal = Jugar el reparto de hoy
no-daily-deal = No hay reparto diario para esa fecha
