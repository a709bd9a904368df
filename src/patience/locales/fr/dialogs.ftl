title-games = Choisir un jeu
title-settings = Réglages
title-coach = Coach
title-more = Plus
title-help = Comment jouer
title-keys = Touches
title-won = Vous avez gagné !
title-statistics = Statistiques
title-calendar = Donne du jour

on-the-table = Sur la table : { $game }.
help-general = Généralités
pile-cards = Cartes
pile-pick = Choisissez une carte pour la prendre, puis sa destination.
pile-caption = { $rest ->
        [0] En partant du dessus
        [one] En partant du dessus. En dessous : 1 autre carte
       *[other] En partant du dessus. En dessous : { $rest } autres cartes
    }

## The list of keys

keys-sideways = Tab, Gauche, Droite
key-sideways = Changer de pile
keys-vertically = Haut, Bas
key-vertically = Prendre plus ou moins de cartes, ou changer de rangée
keys-choose = Entrée, Espace
key-choose = Prendre, puis poser. Deux fois sur une pile : jouer à la meilleure place. Sur la pioche : piocher
key-choose-pair = Prendre une carte, celle de la pioche aussi, puis choisir celle qui la complète. Deux fois sur un roi : le retirer. Le bouton à côté de la pioche sert à piocher
keys-let-go = Échap
key-let-go = Lâcher
keys-undo-or-redo = Ctrl+Z, ⌘Z
key-undo-or-redo = Annuler ; avec Maj, rétablir
keys-redo = Ctrl+Y
key-redo = Rétablir
key-undo = Annuler
key-hint = Indice
key-turn = Piocher
key-new-game = Nouvelle partie
key-pause = Pause
key-inspect = Agrandir cette pile
key-read-pile = Lire les cartes de cette pile
key-read-table = Lire toute la table
key-read-moves = Lire les coups possibles
key-repeat = Répéter le dernier message
key-keys = Afficher la liste des touches

## The win screen and the statistics

figure-score = Score
figure-time = Temps
figure-moves = Coups
figure-streak = Série
figure-games = Parties
figure-wins = Victoires
figure-win-rate = Réussite
figure-current-streak = Série en cours
figure-best-streak = Série record
figure-best-time = Temps record
figure-best-score = Score record
figure-recent = Récemment
number = { $number }
percentage = { $percent } %
new-record = Nouveau record
assisted-win = Partie assistée par le coach : la victoire compte, mais n’établit aucun record de temps ni de score
outcome = { $outcome ->
        [won] victoire
        [assisted] victoire assistée
       *[lost] défaite
    }
oldest-first = De la plus ancienne à la plus récente : { $outcomes }
reset-statistics-button = Remettre à zéro…

## The calendar

calendar-caption = { $game } : une donne gagnable, la même pour tous. { $count ->
        [one] { $count } jour gagné.
       *[other] { $count } jours gagnés.
    }
weekday = { DATE($date, "weekday") }
month-and-year = { DATE($date, "month") }
day = { DATE($date, "day") }
day-won = { DATE($date, "day") }, gagné
previous-month = Mois précédent
next-month = Mois suivant
play-todays-deal = Jouer la donne du jour
no-daily-deal = Il n’y a pas de donne du jour à cette date
