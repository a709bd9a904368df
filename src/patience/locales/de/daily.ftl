## Today's deals, and a new day's offer

today-so-far = Ein lösbares Spiel je Variante, für alle gleich. { $streak ->
        [0] Gewinne eines, um eine Serie zu beginnen.
       *[other] { day-streak }.
    }
day-streak = Deine Serie: { $streak ->
        [1] 1 Tag
       *[other] { $streak } Tage hintereinander
    }
today-more-games = Weitere Varianten ({ $count })
today-calendar = Kalender
greeting-ready = { $game }: Das heutige Spiel ist da
greeting-dealt = Das ist das heutige Spiel
greeting-play = Tagesspiel
greeting-puzzle = Tagesaufgabe

## A daily deal that is won

figure-day-streak = Tage in Folge
next-daily = Weiter: { $game } von heute
earlier-daily = Weiter: { DATE($date, "day") }
daily-tomorrow = Um Mitternacht kommt ein neues Spiel
copy-result = Ergebnis kopieren
result-shared =
    { $game }
    { $result }
    { $link }
result-timed = { result-untimed }, Zeit: { $time }
result-untimed = { $outcome } in { $count } Zügen
result-streak = { $streak } Tage in Folge
