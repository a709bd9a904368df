## Setting up a position

page-set-up = Stellung aufbauen
page-deal-number-note = Patience hat eigene Nummern, nur bei FreeCell sind es bis 2.147.483.647 die von Microsoft.
setup-title = Stellung aufbauen
setup-begun = Du baust eine Stellung für { $game } auf
setup-keys = Auf dem Tisch kannst du eine Karte als Wert und Farbe mit den englischen Kürzeln eintippen, etwa 7H oder 10S (J Bube, Q Dame; C Kreuz, S Pik, H Herz, D Karo). ? lässt eine Karte unbekannt, die Rücktaste geht einen Schritt zurück, Entf entfernt eine Karte, und die Pfeiltasten wählen einen anderen Platz
setup-slot = { $face ->
        [down] { $pile }, Karte { $number } von { $count }, verdeckt
       *[up] { $pile }, Karte { $number } von { $count }
    }
setup-only = { $pile }: Karte wählen
setup-add = { $pile }: Karte hinzufügen
setup-complete = Fertig. Tippe auf „Spielen“
setup-play = Spielen
setup-blank = Unbekannt
setup-remove = Entfernen
setup-rest = { $count ->
        [one] Letzte hierher
       *[other] Übrige { $count } hierher
    }
setup-pass = Durchgang { $number }
setup-options = Vorgaben
setup-leave = Verlassen
setup-left = Zurück bei deiner Partie. Der Aufbau bleibt gespeichert
setup-card-placed = { $card } liegt schon auf dem Tisch
setup-table-full = Auf dem Tisch liegen schon so viele Karten, wie die Variante hat
setup-no-room = Auf diesem Stapel ist kein Platz für weitere Karten
setup-damaged = Ein unfertiger Aufbau ließ sich nicht lesen und wurde beiseitegelegt
setup-which-game = Variante
setup-start = Ausgangspunkt
setup-from-deal = Neues Spiel
setup-from-empty = Leerer Tisch
setup-from-game = Meine aktuelle Partie
setup-start-note = Tippe dann Stapel für Stapel die Karten an, die du siehst. Beginne für eine laufende Partie mit einem leeren Tisch und tippe für jede verdeckte Karte auf „Unbekannt“. Bei einem Zielstapel genügt die oberste Karte
setup-text = Oder eintippen oder einfügen
setup-text-example = 7H 10S ?? KD oder ganze Auslage, Datei oder Link
setup-text-place = { $case ->
        [in] im Text
       *[plain] der Text
    }
setup-use-text = Text übernehmen
setup-link-unfit = Dieser Link enthält kein Spiel für { $game }

## Naming a card that has shown

naming-question = { $depth ->
        [1] Welche Karte ist { FORM($pile, case: "in") } zu sehen?
       *[other] Welche Karte liegt { FORM($pile, case: "in") } an { $depth }. Stelle von oben?
    }
naming-how = Wähle sie unter dem Tisch aus oder tippe Wert und Farbe ein
naming-skip = Überspringen
naming-first = Gib zuerst an, welche Karte aufgedeckt wurde, oder überspringe sie
naming-waits = Eine offene Karte ist noch unbekannt
naming-resume = Angeben
naming-done = Jetzt sind alle Karten bekannt, und der Coach kann mit allem helfen

## Naming a card again

correct-card = Karte korrigieren
correct-which = Wähle die falsche Karte
correct-how = Die Eingabetaste wählt die oberste Karte eines Stapels, Pfeil nach oben eine tiefere. Tippe dann Wert und Farbe der richtigen Karte ein
correct-question = { $pile }, { $card }: Welche Karte ist es wirklich?
correct-done = Korrigiert: { $new } statt { $old }
correct-swapped = Korrigiert: { $new } und { $old } haben die Plätze getauscht
correct-left = Keine Karte wurde geändert
correct-impossible = Diese Karte lässt sich an ihrem jetzigen Platz nicht ändern
correct-title = Züge zurücknehmen?
correct-warning = { $count ->
        [one] Dein letzter Zug ist mit dieser Karte ({ $card }) nicht möglich und wird verworfen
       *[other] Deine letzten { $count } Züge sind mit dieser Karte ({ $card }) nicht möglich und werden verworfen
    }
correct-anyway = Korrigieren
