## Changing a game’s rules

house-title = Regeln ändern
house-offer = Mach aus { $game } deine eigene Variante und erfahre, wie oft sie lösbar ist.
house-more = Weitere Regeln
house-no-choices = Bei dieser Variante lässt sich keine Regel ändern. Wähle eine andere
house-picture = Der Tisch nach dem Geben mit diesen Regeln
house-in-full = Diese Regeln im Ganzen
house-name = Name deiner Variante, wenn du magst
house-play = Spielen
house-keep = Merken
house-forget = Entfernen
house-kept = Als Favorit bei deinen Varianten gemerkt
house-forgotten = Stern und Name sind entfernt. Die Statistik bleibt
house-piles = { $count ->
        [1] 1 Spalte
       *[other] { $count } Spalten
    }
house-each = je { $count }
house-steps = 1, 2, 3 und so weiter
house-spread = alle Karten, gleichmäßig
house-ask-origin = Ausgehen von
house-ask-decks = Wie viele Kartenspiele gibt es?
house-ask-suits = Wie viele Farben gibt es?
house-ask-piles = Wie viele Spalten gibt es?
house-ask-shape = Wie viele Karten bekommen sie?
house-ask-hidden = Liegen ihre Karten verdeckt?
house-ask-kings = Kommen Könige beim Geben nach unten?
house-ask-build = Wie wird angelegt?
house-ask-carry = Welche Karten ziehen gemeinsam?
house-ask-empty = Was darf in eine leere Spalte?
house-ask-cells = Wie viele freie Zellen gibt es?
house-ask-filled = Wie viele Zellen sind anfangs belegt?
house-ask-reserve = Gibt es eine Reserve?
house-ask-stock = Wohin kommen die Karten des Talons?
house-ask-wastes = Wie viele Ablagen gibt es? Mehrere erlauben nur einen Durchgang.
house-ask-draw = Wie viele Karten werden auf einmal gezogen?
house-ask-passes = Wie oft darfst du den Talon durchgehen?
house-ask-foundations = Wie werden die Zielstapel aufgebaut?
house-ask-start = Wie beginnen die Zielstapel?
house-ask-back = Darfst du Karten vom Zielstapel zurückholen?
house-ask-scoring = Wie wird gewertet?
house-ask-wrap = Sind König und Ass Nachbarn?

## How many of its deals can be won

survey-running = Es wird geprüft, wie viele Spiele lösbar sind…
survey-so-far = Geprüfte Spiele: { $deals }
survey-failed = Der Löser hat abgebrochen, daher gibt es für diese Regeln keine Zahl
survey-finding = { $finding ->
        [most] Fast alle Spiele sind lösbar
        [few] Wenn überhaupt, sind nur wenige Spiele lösbar
        [some] Etwa { $share } der Spiele sind lösbar, oder mehr
        [unsure] Der Löser kann nicht schnell sagen, wie viele Spiele lösbar sind
       *[about] Etwa { $share } der Spiele sind lösbar
    }
survey-counts = Der Löser hat mit Blick auf alle Karten { $deals } Spiele geprüft: { $won } gewonnen, { $lost } als unlösbar bewiesen, { $unknown } unentschieden
survey-interval = Bei so wenigen liegt der wahre Anteil wohl zwischen { $low } und { $high }
