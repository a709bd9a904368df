## Choosing a game

title-today = Donnes du jour
won-today = Gagnée aujourd’hui
calendar-of = Calendrier de { $game }
today-so-far = Une donne gagnable par jeu, la même pour tous. Victoires aujourd’hui : { $won } sur { $games }. { $streak ->
        [0] Gagnez-en une pour lancer une série.
        [one] Votre série est de 1 jour.
       *[other] Votre série est de { $streak } jours d’affilée.
    }

## The first time that a game is opened

got-it = Compris
full-rules = Règles

## Statistics

figure-average-time = Temps moyen
figure-fewest-moves = Coups min.
all-games = Tous les jeux
trend-title = Chances gâchées
trend-caption = { $count ->
        [one] Points de chances de gagner perdus par vos coups dans la partie analysée : { $latest }. Plus c’est bas, mieux c’est.
       *[other] Points de chances de gagner perdus par vos coups dans les { $count } dernières parties analysées : { $average } en moyenne, et { $latest } dans la plus récente. Plus c’est bas, mieux c’est.
    }
