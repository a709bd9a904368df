## Playing

holding = En la mano: { $cards }
run = { $more ->
        [0] { $card }
        [one] { $card } con 1 carta más
       *[other] { $card } con { $more } cartas más
    }
put-back = Se queda en { FORM($pile, case: "def") }: { $cards }
no-place = { FORM($card, case: "def") } no tiene adónde ir
no-better-place = { FORM($card, case: "def") } no tiene un lugar mejor
undone = Jugada deshecha: { $move }
back-in = De vuelta en { FORM($pile, case: "def") }: { $cards }
redone = Jugada rehecha: { $report }
finishes-itself = La partida se termina sola: { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    } a las bases
you-won-with = ¡Ganaste! Puntos: { $score }, en { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }
no-moves-left = No quedan jugadas
no-moves-left-advice = Puedes deshacer, reiniciar o empezar otra partida
moves-available = { $count ->
        [0] No se puede mover ninguna carta
        [one] 1 jugada
       *[other] { $count } jugadas
    }
figure = { $label }: { $value }
view-cards = { $count ->
        [one] 1 carta en { FORM($pile, case: "def") }: verla
       *[other] { $count } cartas en { FORM($pile, case: "def") }: verlas
    }
paused = En pausa
clock-stopped = El reloj está detenido
resume = Continuar

## Buttons

undo = Deshacer
restart = Reiniciar
new-game = Nueva partida
close = Cerrar
cancel = Cancelar
dismiss = Cerrar
copy-link = Copiar enlace

## Dealing, and opening games

game-and-deal = { $game }, { $deal }
deal-numbered = reparto { $number }
deal-unnumbered = reparto sin número
deal-daily = reparto del { DATE($date, "full") }
deal-graded = { $deal }, { $grade ->
        [easy] fácil
        [medium] medio
        [hard] difícil
       *[any] con solución
    }
game-dealt = { $game }: cartas repartidas
game-resumed = { $game }: partida reanudada
practice-game = Partida de práctica: no cuenta para las estadísticas
leave-practice = Volver a mi partida
give-up-title = ¿Abandonar esta partida?
give-up-warning = { $streak ->
        [0] Tu partida de { $game } en curso contará como perdida
        [one] Tu partida de { $game } en curso contará como perdida y cortará tu racha de 1 victoria
       *[other] Tu partida de { $game } en curso contará como perdida y cortará tu racha de { $streak } victorias
    }
keep-playing = Seguir jugando
start-new-game = Nueva partida
restart-this-deal = Reiniciar reparto
play-deal = Jugar el reparto { $number }
play-daily-deal = Jugar el reparto diario
finding-deal = Buscando un reparto con solución…
search-cancelled = Búsqueda de reparto cancelada
no-winnable-deal = No se encontró a tiempo un reparto con solución, así que este es uno normal
no-deal-of-grade = No se encontró a tiempo un reparto { $grade ->
        [easy] fácil
        [medium] de dificultad media
       *[hard] difícil
    }, pero este tiene solución
link-not-opened = No se pudo abrir el enlace
that-not-opened = No se pudo abrir
played-elsewhere-first = Esta partida había avanzado en otra pestaña y ya está al día
caught-up = Al día con otra pestaña
cannot-save = Este navegador no deja que Patience guarde: su almacenamiento está bloqueado o lleno, o dejó de funcionar. Puedes seguir jugando. Exporta una copia de seguridad desde Ajustes y luego recarga la página; quizá así se resuelva
