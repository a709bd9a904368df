page-locale = es
page-list-comma = { ", " }
page-full-stop = .
page-sentence-gap = { " " }
page-court-letters = JQK
page-own-letters = Figuras con las letras de este idioma
page-title = { $game } · Solitario · { $site }
page-app-description = Un solitario que funciona sin conexión, no pide cuenta y no envía nada
page-turn = Robar del mazo

## Failures

page-start-failed = Patience no pudo iniciarse: uno de sus archivos no se cargó. Revisa tu conexión y recarga la página.
page-needs-webassembly = Patience necesita WebAssembly, y este navegador no lo tiene o lo tiene desactivado.
page-part-failed = Para eso hace falta una parte de Patience que no se cargó. Revisa tu conexión e inténtalo de nuevo.
page-help-failed = Esta página de ayuda no se cargó. Revisa tu conexión e inténtalo de nuevo.

## The page

page-table = Mesa de juego
page-read-aloud = Leer en voz alta
page-close = Cerrar
page-description = Solitario sin cuenta y sin anuncios: Klondike, Carta Blanca, Pirámide y más, con repartos que tienen solución y un tutor.
page-name = Patience
page-needs-javascript = El juego necesita JavaScript, que está desactivado en este navegador.
page-table-keys = Tab o las flechas cambian de pila. Enter toma la carta y luego la suelta. El signo de interrogación muestra las teclas.
page-read-pile = Leer esta pila
page-read-table = Leer la mesa
page-read-moves = Leer las jugadas
page-repeat = Repetir el último mensaje

## The bar

page-chooser = Elige un juego:
page-score = Puntos
page-time = Tiempo
page-moves = Jugadas
page-new-game = Nueva
page-restart = Reiniciar
page-undo = Deshacer
page-redo = Rehacer
page-hint = Pista
page-coach = Tutor
page-pause = Pausa
page-statistics = Estadísticas
page-settings = Ajustes
page-help = Ayuda
page-more = Más

## Choosing a deal

page-difficulty = Dificultad de los repartos con solución
page-next-deal = Nuevos repartos
page-winnable-note = Seguro que hay una forma de ganar, pero puede depender de cartas que no ves.
page-particular-deal = Un reparto concreto
page-deal-number = Número de reparto
page-play-deal = Jugar
page-daily-deal = Repartos de hoy
page-share = Compartir este reparto
page-copy-link = Copiar enlace
page-copy-position = Copiar enlace con mis jugadas
page-winnable-deals-only = Solo repartos con solución
page-grade-any = Todas
page-grade-easy = Fácil
page-grade-medium = Media
page-grade-hard = Difícil
page-open-file = Abrir archivo de reparto

## The coach, and the menu of small screens

page-odds = Probabilidad
page-review = Análisis
page-fair-note = La probabilidad y el análisis se basan en las cartas que has visto, igual que las pistas. No te cuestan nada.
page-live-odds = Mostrar siempre la probabilidad
page-coach-note = Aquí el tutor ve todas las cartas, incluso las ocultas. Si ganas con su ayuda, la victoria cuenta, pero se marca como asistida y no vale para los récords de tiempo ni de puntos.
page-can-i-win = ¿Aún puedo ganar?
page-can-i-win-note = Sí, no o no se sabe
page-take-me-back = Volver atrás
page-take-me-back-note = Al último punto en el que aún podías ganar
page-show-me = Muéstrame
page-show-me-note = Cómo ganar desde aquí, jugada a jugada
page-live-verdict-note = Se calcula después de cada jugada y marca todas las partidas como asistidas.
page-choose-a-game = Elegir juego
page-live-verdict = Mostrar siempre la respuesta

## Settings

page-colour-green = Verde
page-colour-blue = Azul
page-colour-wine = Vino
page-colour-slate = Pizarra
page-colour-linen = Lino
page-colour-red = Rojo
page-colour-plum = Ciruela
page-play-settings = Juego
page-tap-to-choose-note = Toca una carta y luego su destino.
page-calm-note = Oculta los puntos y el reloj.
page-look = Aspecto
page-felt = Mesa
page-card-back = Reverso
page-access = Teclado y lector de pantalla
page-reading-buttons-note = Un lector de pantalla siempre los encuentra, justo después de la mesa.
page-records = Tus partidas y estadísticas
page-records-kept = Este navegador aceptó conservarlas.
page-export = Exportar copia
page-erase = Borrar todo…
page-credits = Créditos y licencias
page-auto-finish = Final automático
page-tap-to-choose = Tocar para elegir
page-calm-mode = Modo tranquilo
page-left-handed = Para zurdos
page-sounds = Sonidos
page-four-colour-deck = Baraja de cuatro colores
page-always-large-print = Siempre letra grande
page-letter-keys = Atajos de una letra
page-reading-buttons = Mostrar los botones de lectura
page-records-note = Solo se guardan en este navegador, que puede borrarlas: Safari lo hace tras una semana sin visitas. Exporta una copia de seguridad de vez en cuando.
page-records-ios = En un iPhone o iPad, Patience en la pantalla de inicio guarda sus datos aparte de los de Safari. Para llevarte los tuyos, exporta una copia de seguridad en Safari, añade Patience a la pantalla de inicio e importa allí la copia.
page-import = Importar copia
