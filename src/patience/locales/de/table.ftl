## Playing

holding = In der Hand: { $cards }
run = { $more ->
        [0] { $card }
        [one] { $card } mit 1 weiteren Karte
       *[other] { $card } mit { $more } weiteren Karten
    }
put-back = Zurückgelegt { FORM($pile, case: "to") }: { $cards }
no-place = { FORM($card, case: "nom") } passt nirgends
no-better-place = Für { FORM($card, case: "acc") } gibt es keinen besseren Platz
undone = Zurückgenommen: { $move }
back-in = Wieder { FORM($pile, case: "in") }: { $cards }
redone = Wiederholt: { $report }
finishes-itself = Die Partie spielt sich selbst zu Ende: { $count ->
        [one] 1 Karte auf den Zielstapel
       *[other] { $count } Karten auf die Zielstapel
    }
you-won-with = Gewonnen! Punkte: { $score }, { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    }
no-moves-left = Keine Züge mehr
no-moves-left-advice = Nimm Züge zurück, fang von vorn an oder beginne ein neues Spiel
moves-available = { $count ->
        [0] Keine Karte lässt sich bewegen
        [one] 1 Zug
       *[other] { $count } Züge
    }
figure = { $label }: { $value }
view-cards = { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    } { FORM($pile, case: "in") }: ansehen
paused = Pause
clock-stopped = Die Uhr ist angehalten
resume = Weiter

## Buttons

undo = Zurück
restart = Neustart
new-game = Neues Spiel
close = Schließen
cancel = Abbrechen
dismiss = Schließen
copy-link = Link kopieren

## Dealing, and opening games

game-and-deal = { $game }, { $deal }
deal-numbered = Spiel { $number }
deal-unnumbered = Spiel ohne Nummer
deal-daily = Tagesspiel vom { DATE($date, "full") }
deal-graded = { $deal }, { $grade ->
        [easy] leicht
        [medium] mittel
        [hard] schwer
       *[any] lösbar
    }
game-dealt = { $game }, ausgeteilt
game-resumed = { $game }, fortgesetzt
practice-game = Dies ist eine Übungspartie: Sie zählt nicht für die Statistik
leave-practice = Zu meiner Partie
give-up-title = Diese Partie aufgeben?
give-up-warning = { $streak ->
        [0] Deine laufende Partie { $game } zählt dann als verloren
        [one] Deine laufende Partie { $game } zählt dann als verloren, und deine Serie von 1 Sieg endet
       *[other] Deine laufende Partie { $game } zählt dann als verloren, und deine Serie von { $streak } Siegen endet
    }
keep-playing = Weiterspielen
start-new-game = Neues Spiel
restart-this-deal = Von vorn anfangen
play-deal = Spiel { $number } starten
play-daily-deal = Tagesspiel starten
finding-deal = Lösbares Spiel wird gesucht…
search-cancelled = Die Suche nach einem Spiel wurde abgebrochen
no-winnable-deal = In der kurzen Zeit fand sich kein lösbares Spiel, daher ist dies ein gewöhnliches
no-deal-of-grade = In der kurzen Zeit fand sich kein { $grade ->
        [easy] leichtes
        [medium] mittelschweres
       *[hard] schweres
    } Spiel, aber dieses ist lösbar
link-not-opened = Der Link ließ sich nicht öffnen
that-not-opened = Das ließ sich nicht öffnen
played-elsewhere-first = Diese Partie wurde inzwischen in einem anderen Tab gespielt und ist jetzt auf dessen Stand
caught-up = Stand aus einem anderen Tab übernommen
cannot-save = Dieser Browser lässt Patience nicht speichern: Sein Speicher ist gesperrt, voll oder gestört. Du kannst weiterspielen. Exportiere unter „Optionen“ eine Sicherung und lade dann die Seite neu, vielleicht hilft das
