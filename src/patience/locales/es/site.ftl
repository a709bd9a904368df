site-language-name = Español
site-language = Idioma
site-title = { $site } · Solitario
site-game-description = Juega al solitario { $game } en tu navegador, sin cuenta y sin anuncios.
site-picture = La mesa al empezar una partida de { $game }
site-home = Inicio

## The diagram's names for sets of piles

part-t = columnas
part-p = cartas por retirar
part-f = bases
part-w = descartes
part-c = celdas libres

## Reporting a problem

title-report = Informar de un problema
site-report-note = Con una copia del reparto y de tus jugadas, cualquiera puede reproducir exactamente lo que viste.
site-report-copy = Copiar reparto y jugadas
site-report-where = Envía la copia, con unas palabras sobre lo que esperabas, a:
site-report-nowhere = Este sitio no indica ninguna dirección para informar de problemas. Puedes guardar la copia o mostrársela a quien te dio el juego.
