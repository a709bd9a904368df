site-language-name = Deutsch
site-language = Sprache
site-title = { $site } · Solitär
site-game-description = Spiele die Solitär-Variante { $game } im Browser, ohne Konto und ohne Werbung.
site-picture = Der Tisch zu Beginn einer Partie { $game }
site-home = Startseite

## The diagram

part-t = Spalten
part-p = Karten zum Abräumen
part-f = Zielstapel
part-w = Ablagen
part-c = freie Zellen

## Reporting a problem

title-report = Problem melden
site-report-note = Mit einer Kopie des Spiels und deiner Züge lässt sich genau nachspielen, was du gesehen hast.
site-report-copy = Spiel und Züge kopieren
site-report-where = Schicke die Kopie mit ein paar Worten dazu, was du erwartet hast, an:
site-report-nowhere = Diese Website nennt keine Adresse für Meldungen. Du kannst die Kopie aufheben oder der Person zeigen, von der du das Spiel hast.
