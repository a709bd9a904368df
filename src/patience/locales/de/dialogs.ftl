title-games = Variante wählen
title-settings = Optionen
title-coach = Coach
title-more = Mehr
title-help = Spielanleitung
title-keys = Tasten
title-won = Gewonnen!
title-statistics = Statistik
title-calendar = Tagesspiel

on-the-table = Auf dem Tisch: { $game }.
help-general = Allgemein
pile-cards = Karten
pile-pick = Wähle eine Karte, um sie aufzunehmen, und dann ihr Ziel.
pile-caption = { $rest ->
        [0] Oberste Karte zuerst
        [one] Oberste Karte zuerst. Darunter: 1 weitere Karte
       *[other] Oberste Karte zuerst. Darunter: { $rest } weitere Karten
    }

## The list of keys

keys-sideways = Tab, Links, Rechts
key-sideways = Zu einem anderen Stapel gehen
keys-vertically = Auf, Ab
key-vertically = Mehr oder weniger Karten nehmen oder die Reihe wechseln
keys-choose = Eingabe, Leertaste
key-choose = Aufnehmen, dann ablegen. Zweimal auf einem Stapel: an den besten Platz spielen. Auf dem Talon: ziehen
key-choose-pair = Eine Karte aufnehmen, auch die des Talons, dann ihren Partner wählen. Zweimal auf einem König: ihn entfernen. Gezogen wird mit der Schaltfläche neben dem Talon
keys-let-go = Esc
key-let-go = Loslassen
keys-undo-or-redo = Strg+Z, ⌘Z
key-undo-or-redo = Zug zurücknehmen; mit Umschalttaste wiederholen
keys-redo = Strg+Y
key-redo = Zug wiederholen
key-undo = Zug zurücknehmen
key-hint = Tipp
key-turn = Vom Talon ziehen
key-new-game = Neues Spiel
key-pause = Pause
key-inspect = Diesen Stapel vergrößert ansehen
key-read-pile = Die Karten dieses Stapels vorlesen
key-read-table = Den ganzen Tisch vorlesen
key-read-moves = Die möglichen Züge vorlesen
key-repeat = Die letzte Meldung wiederholen
key-keys = Alle Tasten zeigen

## The win screen and the statistics

figure-score = Punkte
figure-time = Zeit
figure-moves = Züge
figure-streak = Serie
figure-games = Partien
figure-wins = Siege
figure-win-rate = Siegquote
figure-current-streak = Aktuelle Serie
figure-best-streak = Beste Serie
figure-best-time = Bestzeit
figure-best-score = Meiste Punkte
figure-recent = Zuletzt
number = { $number }
percentage = { $percent } %
new-record = Neuer Rekord
assisted-win = Mit Coach: Der Sieg zählt, bringt aber keine Bestzeit und keinen Punkterekord
outcome = { $outcome ->
        [won] gewonnen
        [assisted] mit Coach gewonnen
       *[lost] verloren
    }
oldest-first = Älteste zuerst: { $outcomes }
reset-statistics-button = Statistik zurücksetzen…

## The calendar

calendar-caption = { $game }: lösbar und für alle gleich. { $count ->
        [one] An 1 Tag gewonnen.
       *[other] An { $count } Tagen gewonnen.
    }
weekday = { DATE($date, "weekday") }
month-and-year = { DATE($date, "month") }
day = { DATE($date, "day") }
day-won = { DATE($date, "day") }, gewonnen
previous-month = Voriger Monat
next-month = Nächster Monat
play-todays-deal = Heutiges Spiel starten
no-daily-deal = Für dieses Datum gibt es kein Tagesspiel
