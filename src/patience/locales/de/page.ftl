page-locale = de
page-list-comma = { ", " }
page-full-stop = .
page-sentence-gap = { " " }
page-court-letters = BDK
page-own-letters = Deutsche Buchstaben auf Bildkarten (B, D, K)
page-title = { $game } · Solitär · { $site }
page-app-description = Solitär, das offline läuft, kein Konto braucht und nichts sendet
page-turn = Vom Talon ziehen

## Failures

page-start-failed = Patience konnte nicht starten: Eine Datei wurde nicht geladen. Prüfe deine Verbindung und lade die Seite neu.
page-needs-webassembly = Patience braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist.
page-part-failed = Dafür fehlt ein Teil von Patience, der nicht geladen wurde. Prüfe deine Verbindung und versuche es noch einmal.
page-help-failed = Diese Hilfeseite wurde nicht geladen. Prüfe deine Verbindung und versuche es noch einmal.

## The page

page-table = Spieltisch
page-read-aloud = Vorlesen
page-close = Schließen
page-description = Solitär ohne Konto und ohne Werbung: Klondike, FreeCell, Pyramide und mehr, mit lösbaren Spielen und einem Coach.
page-name = Patience
page-needs-javascript = Das Spiel braucht JavaScript, das in diesem Browser ausgeschaltet ist.
page-table-keys = Tabulator oder Pfeiltasten wechseln den Stapel. Die Eingabetaste nimmt Karten auf und legt sie ab. Das Fragezeichen zeigt alle Tasten.
page-read-pile = Stapel vorlesen
page-read-table = Tisch vorlesen
page-read-moves = Züge vorlesen
page-repeat = Letzte Meldung wiederholen

## The bar

page-chooser = Variante wählen:
page-score = Punkte
page-time = Zeit
page-moves = Züge
page-new-game = Neu
page-restart = Neustart
page-undo = Zurück
page-redo = Vor
page-hint = Tipp
page-coach = Coach
page-pause = Pause
page-statistics = Statistik
page-settings = Optionen
page-help = Hilfe
page-more = Mehr

## Choosing a deal

page-difficulty = Schwierigkeit lösbarer Spiele
page-next-deal = Neue Spiele
page-winnable-note = Es gibt sicher einen Weg zum Sieg, aber er kann von Karten abhängen, die du nicht siehst.
page-particular-deal = Ein bestimmtes Spiel
page-deal-number = Spielnummer
page-play-deal = Spielen
page-daily-deal = Tagesspiele
page-share = Dieses Spiel teilen
page-copy-link = Link kopieren
page-copy-position = Link mit Zügen kopieren
page-winnable-deals-only = Nur lösbare Spiele
page-grade-any = Egal
page-grade-easy = Leicht
page-grade-medium = Mittel
page-grade-hard = Schwer
page-open-file = Spieldatei öffnen

## The coach

page-odds = Chancen
page-review = Analyse
page-fair-note = Chancen und Analyse richten sich wie die Tipps nach den Karten, die du gesehen hast. Sie kosten dich nichts.
page-live-odds = Chancen immer anzeigen
page-coach-note = Hierfür spickt der Coach: Er sieht jede Karte. Ein Sieg mit seiner Hilfe zählt, wird aber als „mit Coach“ markiert und bringt keine Bestzeit und keinen Punkterekord.
page-can-i-win = Kann ich noch gewinnen?
page-can-i-win-note = Ja, nein oder unklar
page-take-me-back = Bring mich zurück
page-take-me-back-note = Zur letzten Stellung, in der du noch gewinnen konntest
page-show-me = Zeig es mir
page-show-me-note = Ein Weg von hier zum Sieg, Zug für Zug
page-live-verdict-note = Sie wird nach jedem Zug berechnet und markiert jede Partie als „mit Coach“.
page-choose-a-game = Variante wählen
page-live-verdict = Antwort immer anzeigen

## Settings

page-colour-green = Grün
page-colour-blue = Blau
page-colour-wine = Weinrot
page-colour-slate = Schiefer
page-colour-linen = Leinen
page-colour-red = Rot
page-colour-plum = Pflaume
page-play-settings = Spielen
page-tap-to-choose-note = Tippe auf eine Karte und dann auf ihr Ziel.
page-calm-note = Blendet Punkte und Uhr aus.
page-look = Aussehen
page-felt = Tisch
page-card-back = Rückseite
page-access = Tastatur und Screenreader
page-reading-buttons-note = Ein Screenreader erreicht sie immer, direkt nach dem Tisch.
page-records = Deine Partien und Statistiken
page-records-kept = Dieser Browser hat zugesagt, sie zu behalten.
page-export = Sicherung exportieren
page-erase = Alles löschen…
page-credits = Mitwirkende und Lizenzen
page-auto-finish = Automatisch beenden
page-tap-to-choose = Ziel selbst wählen
page-calm-mode = Ruhemodus
page-left-handed = Für Linkshänder
page-sounds = Töne
page-four-colour-deck = Vierfarbige Karten
page-always-large-print = Immer große Schrift
page-letter-keys = Buchstabentasten
page-reading-buttons = Schaltflächen zum Vorlesen zeigen
page-records-note = Sie liegen nur in diesem Browser, und Browser können sie löschen: Safari tut das nach einer Woche ohne Besuch. Exportiere ab und zu eine Sicherung.
page-records-ios = Auf iPhone und iPad speichert Patience auf dem Home-Bildschirm seine Daten getrennt von Safari. Um deine mitzunehmen, exportiere in Safari eine Sicherung, füge Patience zum Home-Bildschirm hinzu und importiere sie dort.
page-import = Sicherung importieren
