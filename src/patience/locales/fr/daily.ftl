## Today's deals, and a new day's offer

today-so-far = Une donne gagnable par jeu, la même pour tous. { $streak ->
        [0] Gagnez-en une pour commencer une série.
       *[other] { day-streak }.
    }
day-streak = Votre série est de { $streak ->
        [1] 1 jour
       *[other] { $streak } jours de suite
    }
today-more-games = Plus de jeux ({ $count })
today-calendar = Calendrier
greeting-ready = { $game } : la donne du jour est prête
greeting-dealt = Voici la donne du jour
greeting-play = Donne du jour
greeting-puzzle = Problème du jour

## A daily deal that is won

figure-day-streak = Jours de suite
next-daily = Ensuite : { $game } du jour
earlier-daily = Ensuite : { DATE($date, "day") }
daily-tomorrow = Une nouvelle donne arrive à minuit
copy-result = Copier le résultat
result-shared =
    { $game }
    { $result }
    { $link }
result-timed = { result-untimed } et { $time }
result-untimed = { $outcome } en { $count } coups
result-streak = { $streak } jours de suite
