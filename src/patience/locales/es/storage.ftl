## What is found in the storage

save-newer = Tu { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } se guardó con una versión más reciente de Patience y se deja intacta. Lo que juegues de ella aquí no se guardará. Recarga la página para actualizar
save-damaged = Tu { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } estaba dañada y se dejó aparte. Tus otras partidas y tus estadísticas están a salvo
clock-damaged = El reloj de tu { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } estaba dañado y volvió a tu última jugada
totals-damaged = Tus totales de { $game } estaban dañados y se volvieron a calcular
results-damaged = Los detalles de algunas partidas terminadas de { $game } estaban dañados y se dejaron aparte
past-damaged = Las jugadas o el análisis de una partida anterior de { $game } estaban dañados y se dejaron aparte
past-not-kept = Las jugadas de esa partida ya no se conservan
storage-cleared = Se borraron los datos de Patience en este navegador. Tus partidas, estadísticas y ajustes seguían abiertos aquí y se han recuperado. Para eliminarlos, usa «Borrar todo» en Ajustes
setting-newer = Un ajuste se guardó con una versión más reciente de Patience y se deja intacto
setting-damaged = Un ajuste estaba dañado y volvió a su valor predeterminado
keyed-damaged = Uno de tus datos guardados estaba dañado y se apartó
game-of-later-release = { $name } (de una versión más reciente)

## A file that is refused

file-not-opened = No se pudo abrir el archivo
backup-not-opened = No se pudo abrir la copia de seguridad
backup-not-made = No se pudo crear la copia de seguridad
backup-too-large = Este archivo es demasiado grande para ser una copia de seguridad: el límite es de { $megabytes } MB
backup-not-json = Este archivo no es una copia de seguridad de Patience, o está dañado o incompleto
not-a-backup = Este archivo no es una copia de seguridad de Patience
backup-newer = Esta copia de seguridad es de una versión más reciente de Patience. Recarga la página para actualizar
backup-damaged = Esta copia de seguridad está dañada: { $cause }
backup-in-game = { $game }: { $cause }
backup-game-too-long = una partida tiene demasiadas jugadas: el límite es { $moves }
field-wrong = "{ $name }" falta o es incorrecto
field-too-large = "{ $name }" es demasiado grande
result-wrong = el resultado { $number } es incorrecto
chosen-file-too-large = El archivo es demasiado grande: el límite es de { $bytes } bytes
chosen-file-not-deals = Esto no es un archivo de reparto, que debe ser texto en UTF-8 o UTF-16
chosen-file-empty = El archivo no contiene ningún reparto
chosen-file-unread = No se pudo leer este archivo

## What an import will do

import-nothing = Esta copia de seguridad no añade nada a lo que ya hay aquí
import-unknown-games = El archivo también tiene juegos que esta versión no conoce. Se guardarán para una más reciente
import-keyed = Se actualizarán otros datos guardados, como tus propios juegos y tu progreso: { $count }
import-protected = Se omitirá el juego { $game }, porque una versión más reciente lo guardó aquí
import-results = { $game }: { $count ->
        [one] se añadirá 1 partida terminada
       *[other] se añadirán { $count } partidas terminadas
    } ({ $wins ->
        [one] 1 ganada
       *[other] { $wins } ganadas
    })
import-past = { $count ->
        [one] { $game }: se añadirán las jugadas o el análisis de 1 partida anterior
       *[other] { $game }: se añadirán las jugadas o los análisis de { $count } partidas anteriores
    }
import-totals = { $game }: los totales y los récords se actualizarán con los del archivo
import-closes = Tu partida de { $game } en curso se ganó en otro lugar y se cerrará
import-restores = Se restaurará la { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } sin terminar que hay en el archivo
import-asks = El archivo tiene una { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } sin terminar distinta de la tuya. Elegirás cuál conservar
import-moves-on = Tu { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } avanzará hasta donde está en el archivo
import-keeps-same = Tu { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } se queda como está aquí, no como en el archivo
import-settings = { $count ->
        [one] Se tomará 1 ajuste del archivo
       *[other] Se tomarán { $count } ajustes del archivo
    }

## Dialogs and notes

transfer-reading = Leyendo el archivo…
transfer-importing = Importando la copia de seguridad…
transfer-exporting = Creando la copia de seguridad…
import-question = ¿Importar esta copia de seguridad?
import-answer = Importar
import-needless = Nada que importar
import-needless-answer = Aceptar
import-done = Copia de seguridad importada
import-unsaved = No se pudo guardar lo importado, así que podría perderse al cerrar esta página. Conserva el archivo y vuelve a importarlo más tarde
export-done = La copia de seguridad se está guardando en tus descargas
draw-question = ¿Qué juego?
first-of-deals = El archivo contiene { $count } repartos. Este es el primero
reset-question = ¿Borrar las estadísticas?
reset-warning = Los resultados de todos los juegos, las partidas anteriores, el calendario de días ganados, tu progreso, tus saldos y los errores, niveles y rachas de tus problemas se perderán para siempre
reset-answer = Borrar
reset-done = Estadísticas borradas
reset-unsaved = No se pudo guardar el cambio, así que las estadísticas podrían reaparecer. Recarga la página e inténtalo de nuevo
erase-question = ¿Borrar todo?
erase-warning = Todas las partidas en curso, las estadísticas y los ajustes de este dispositivo se perderán para siempre
erase-answer = Borrar
erase-done = Se borró todo
erase-unsaved = No se pudo borrar, así que tus partidas y estadísticas podrían seguir en este dispositivo. Recarga la página e inténtalo de nuevo
copy-title = Copia esto
copy-field = Texto para copiar
copy-refused = Este navegador no permitió copiar. Selecciona el texto y cópialo tú
copy-done = Copiado

## A game that would be given up or replaced

give-up-other-title = ¿Abandonar tu otra partida de { $game }?
give-up-behind-practice = Las cartas de la mesa son de práctica. Tu partida real de { $game } no ha terminado, y una nueva ocuparía su lugar
give-up-uncounted = Tu partida de { $game } en curso desaparecerá. No contará como perdida, porque borraste las estadísticas después de su última jugada
resume-practice = Seguir la práctica: { $game }
replace-practice-title = ¿Reemplazar tu partida de práctica?
replace-practice-warning = Tienes una partida de práctica de { $game } en curso. Solo puede haber una, así que desaparecerá
replace-practice = Reemplazar

## Slow storage, the offer of a backup, and two games for one place

storage-slow = Tus partidas guardadas tardan en abrirse. Puedes jugar mientras tanto, y no se perderá nada
storage-opened = Tus partidas guardadas ya se abrieron
backup-offer = Tus partidas y estadísticas solo están en este navegador, que puede borrarlas. Una copia de seguridad las protege
rival-offer = Dos partidas sin terminar necesitan el mismo sitio
rival-offer-answer = Elegir
rival-here = Esta: { $deal }, { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }, { $time }
rival-other = La otra: { $deal }, { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }, { $time }
rival-warning = Solo hay sitio para una. La que se descarte no contará como perdida
rival-keep-here = Conservar esta
rival-keep-other = Usar la otra
rival-later = Más tarde
rival-damaged = Una partida que esperaba tu elección estaba dañada y se apartó
rival-question = ¿Qué { $kind ->
        [practice] partida de práctica
       *[game] partida
    } de { $game } quieres conservar?

## Statistics

games-together = En total
figure-bankroll = Saldo
bankroll-reset = Reiniciar el saldo…
bankroll-question = ¿Reiniciar el saldo?
bankroll-warning = Tu saldo de { $game } volverá a empezar en 0 $. Tus demás estadísticas se conservan
bankroll-is-reset = El saldo se reinició
