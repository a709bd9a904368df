## What is found in the storage

save-newer =
    Deine { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } wurde von einer neueren Version von Patience gespeichert und bleibt unverändert. Was du hier davon spielst, wird nicht gespeichert. Lade die Seite neu, um Patience zu aktualisieren
save-damaged =
    Deine gespeicherte { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } war beschädigt und wurde beiseitegelegt. Deine anderen Partien und deine Statistik sind unversehrt
clock-damaged =
    Die Uhr deiner { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } war beschädigt und wurde auf deinen letzten Zug zurückgestellt
totals-damaged = Deine Gesamtwerte für { $game } waren beschädigt und wurden neu gezählt
results-damaged = Die Angaben zu einigen beendeten Partien { $game } waren beschädigt und wurden beiseitegelegt
past-damaged = Die Züge oder die Analyse einer früheren Partie { $game } waren beschädigt und wurden beiseitegelegt
past-not-kept = Die Züge dieser Partie sind nicht mehr gespeichert
storage-cleared = Der Speicher dieses Browsers für Patience wurde geleert. Deine Partien, Statistiken und Optionen waren hier noch geöffnet und wurden wiederhergestellt. Um sie zu entfernen, wähle in den Optionen „Alles löschen“
setting-newer = Eine Option wurde von einer neueren Version von Patience gespeichert und bleibt unverändert
setting-damaged = Eine Option war beschädigt und steht wieder auf ihrem Standardwert
keyed-damaged = Eine deiner gespeicherten Angaben war beschädigt und wurde beiseitegelegt
game-of-later-release = { $name } (aus einer neueren Version)

## A file that is refused

file-not-opened = Die Datei ließ sich nicht öffnen
backup-not-opened = Die Sicherung ließ sich nicht öffnen
backup-not-made = Die Sicherung ließ sich nicht erstellen
backup-too-large = Diese Datei ist zu groß für eine Sicherung: Die Grenze liegt bei { $megabytes } MB
backup-not-json = Diese Datei ist keine Sicherung von Patience, oder sie ist beschädigt oder unvollständig
not-a-backup = Diese Datei ist keine Sicherung von Patience
backup-newer = Diese Sicherung stammt von einer neueren Version von Patience. Lade die Seite neu, um Patience zu aktualisieren
backup-damaged = Diese Sicherung ist beschädigt: { $cause }
backup-in-game = { $game }: { $cause }
backup-game-too-long = Eine Partie hat zu viele Züge: Die Grenze liegt bei { $moves }
field-wrong = „{ $name }“ fehlt oder ist falsch
field-too-large = „{ $name }“ ist zu groß
result-wrong = Ergebnis { $number } ist fehlerhaft
chosen-file-too-large = Die Datei ist zu groß: Die Grenze liegt bei { $bytes } Byte
chosen-file-not-deals = Das ist keine Spieldatei, also kein Text in UTF-8 oder UTF-16
chosen-file-empty = Die Datei enthält kein Spiel
chosen-file-unread = Diese Datei ließ sich nicht lesen

## What an import will do

import-nothing = Diese Sicherung enthält nichts, was nicht schon hier ist
import-unknown-games = Die Datei enthält auch Spiele, die diese Version nicht kennt. Sie werden für eine neuere aufbewahrt
import-keyed = Weitere gespeicherte Angaben, etwa deine eigenen Spiele und dein Fortschritt, werden aktualisiert: { $count }
import-protected = { $game } wird ausgelassen, da es hier von einer neueren Version gespeichert wurde
import-results =
    { $count ->
        [one] { $game }: 1 beendete Partie wird hinzugefügt ({ $wins } gewonnen)
       *[other] { $game }: { $count } beendete Partien werden hinzugefügt ({ $wins } gewonnen)
    }
import-past =
    { $count ->
        [one] { $game }: Züge oder Analyse von 1 früheren Partie werden hinzugefügt
       *[other] { $game }: Züge oder Analysen von { $count } früheren Partien werden hinzugefügt
    }
import-totals = { $game }: Gesamtwerte und Rekorde werden auf den Stand der Datei gebracht
import-closes = Deine laufende Partie { $game } wurde anderswo gewonnen und wird geschlossen
import-restores =
    Die unbeendete { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } aus der Datei wird wiederhergestellt
import-asks = Die Datei enthält eine andere unbeendete { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } als deine. Du wählst gleich, welche bleibt
import-moves-on =
    Deine { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } rückt auf den Stand der Datei vor
import-keeps-same =
    Deine { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } bleibt auf dem Stand von hier, nicht auf dem der Datei
import-settings =
    { $count ->
        [one] 1 Option wird aus der Datei übernommen
       *[other] { $count } Optionen werden aus der Datei übernommen
    }

## Dialogs and notes

transfer-reading = Datei wird gelesen…
transfer-importing = Sicherung wird importiert…
transfer-exporting = Sicherung wird erstellt…
import-question = Diese Sicherung importieren?
import-answer = Importieren
import-needless = Nichts zu importieren
import-needless-answer = OK
import-done = Die Sicherung ist importiert
import-unsaved = Der Import ließ sich nicht speichern und geht vielleicht verloren, wenn du diese Seite schließt. Behalte die Datei und importiere sie später noch einmal
export-done = Die Sicherung wird in deinen Downloads gespeichert
draw-question = Welche Variante?
first-of-deals = Die Datei enthält { $count } Spiele. Dies ist das erste
reset-question = Statistik zurücksetzen?
reset-warning = Die Ergebnisse aller Varianten, die früheren Partien, der Kalender der gewonnenen Tage, dein Fortschritt, deine Kontostände sowie die Fehler, Stufen und Serien deiner Aufgaben werden endgültig gelöscht
reset-answer = Zurücksetzen
reset-done = Die Statistik ist zurückgesetzt
reset-unsaved = Das Zurücksetzen ließ sich nicht speichern, daher kommt die Statistik vielleicht wieder. Lade die Seite neu und versuche es noch einmal
erase-question = Alles löschen?
erase-warning = Alle laufenden Partien, Statistiken und Optionen auf diesem Gerät werden endgültig gelöscht
erase-answer = Löschen
erase-done = Alles ist gelöscht
erase-unsaved = Das Löschen ist fehlgeschlagen, daher sind deine Partien und Statistiken vielleicht noch auf diesem Gerät. Lade die Seite neu und versuche es noch einmal
copy-title = Zum Kopieren
copy-field = Text zum Kopieren
copy-refused = Dieser Browser hat das Kopieren nicht erlaubt. Markiere den Text und kopiere ihn selbst
copy-done = Kopiert

## A game that would be given up or replaced

give-up-other-title = Deine andere Partie { $game } aufgeben?
give-up-behind-practice = Die Karten auf dem Tisch sind eine Übung. Deine echte Partie { $game } ist nicht beendet, und eine neue würde sie ersetzen
give-up-uncounted = Deine laufende Partie { $game } wird verworfen. Sie zählt nicht als verloren, da du die Statistik nach ihrem letzten Zug zurückgesetzt hast
resume-practice = Weiterüben: { $game }
replace-practice-title = Deine Übungspartie ersetzen?
replace-practice-warning = Du hast eine laufende Übungspartie { $game }. Es ist nur Platz für eine, daher wird sie verworfen
replace-practice = Ersetzen

## Slow storage, the offer of a backup, and two games for one place

storage-slow = Deine gespeicherten Partien öffnen sich nur langsam. Du kannst schon spielen, es geht nichts verloren
storage-opened = Deine gespeicherten Partien sind jetzt geöffnet
backup-offer = Deine Partien und Statistiken liegen nur in diesem Browser, der sie löschen kann. Eine Sicherung schützt sie
rival-offer = Zwei unbeendete Partien brauchen denselben Platz
rival-offer-answer = Auswählen
rival-here = Diese: { $deal }, { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }, { $time }
rival-other = Die andere: { $deal }, { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }, { $time }
rival-warning = Es ist nur Platz für eine. Die verworfene zählt nicht als verloren
rival-keep-here = Diese behalten
rival-keep-other = Die andere nehmen
rival-later = Später
rival-damaged = Eine Partie, die auf deine Wahl wartete, war beschädigt und wurde beiseitegelegt
rival-question = Welche { $kind ->
        [practice] Übungspartie
       *[game] Partie
    } { $game } soll bleiben?

## Statistics

games-together = Zusammen
figure-bankroll = Kontostand
bankroll-reset = Kontostand zurücksetzen…
bankroll-question = Kontostand zurücksetzen?
bankroll-warning = Dein Kontostand in { $game } beginnt wieder bei 0 $. Deine übrige Statistik bleibt
bankroll-is-reset = Der Kontostand ist zurückgesetzt
