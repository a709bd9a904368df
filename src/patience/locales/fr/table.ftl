## Playing

holding = En main : { $cards }
run = { $more ->
        [0] { $card }
        [one] { $card } avec 1 autre carte
       *[other] { $card } avec { $more } autres cartes
    }
put-back = Remis dans { FORM($pile, case: "def") } : { $cards }
no-place = { FORM($card, case: "def") } ne peut aller nulle part
no-better-place = { FORM($card, case: "def") } n’a pas de meilleure place
undone = Coup annulé : { $move }
back-in = De retour dans { FORM($pile, case: "def") } : { $cards }
redone = Coup rétabli : { $report }
finishes-itself = La partie se termine toute seule : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    } vers les fondations
you-won-with = Vous avez gagné ! Score : { $score }, en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
no-moves-left = Partie bloquée
no-moves-left-advice = Annulez, rejouez la donne ou commencez une nouvelle partie
moves-available = { $count ->
        [0] Aucune carte ne peut bouger
        [one] 1 coup
       *[other] { $count } coups
    }
figure = { $label } : { $value }
view-cards = { $count ->
        [one] { $count } carte dans { FORM($pile, case: "def") } : afficher
       *[other] { $count } cartes dans { FORM($pile, case: "def") } : afficher
    }
paused = En pause
clock-stopped = Le chrono est arrêté
resume = Reprendre

## Buttons

undo = Annuler
restart = Rejouer
new-game = Nouvelle partie
close = Fermer
cancel = Annuler
dismiss = Fermer
copy-link = Copier le lien

## Dealing, and opening games

game-and-deal = { $game }, { $deal }
deal-numbered = donne { $number }
deal-unnumbered = donne sans numéro
deal-daily = donne du { DATE($date, "full") }
deal-graded = { $deal }, { $grade ->
        [easy] facile
        [medium] moyenne
        [hard] difficile
       *[any] gagnable
    }
game-dealt = { $game } : cartes distribuées
game-resumed = { $game } : reprise de la partie
practice-game = Partie d’entraînement : elle ne compte pas dans les statistiques
leave-practice = Retour à ma partie
give-up-title = Abandonner cette partie ?
give-up-warning = { $streak ->
        [0] Votre partie de { $game } en cours comptera comme une défaite
        [one] Votre partie de { $game } en cours comptera comme une défaite et mettra fin à votre série d’une victoire
       *[other] Votre partie de { $game } en cours comptera comme une défaite et mettra fin à votre série de { $streak } victoires
    }
keep-playing = Continuer
start-new-game = Nouvelle partie
restart-this-deal = Rejouer la donne
play-deal = Jouer la donne { $number }
play-daily-deal = Jouer la donne du jour
finding-deal = Recherche d’une donne gagnable…
search-cancelled = Recherche de donne interrompue
no-winnable-deal = Aucune donne gagnable n’a été trouvée à temps : voici une donne ordinaire
no-deal-of-grade = Aucune donne { $grade ->
        [easy] facile
        [medium] moyenne
       *[hard] difficile
    } n’a été trouvée à temps, mais celle-ci est gagnable
link-not-opened = Impossible d’ouvrir le lien
that-not-opened = Ouverture impossible
played-elsewhere-first = Cette partie avait avancé dans un autre onglet : elle a été mise à jour
caught-up = Mise à jour depuis un autre onglet
cannot-save = Ce navigateur ne laisse pas Patience enregistrer : son stockage est bloqué, plein ou en panne. Vous pouvez continuer à jouer. Exportez une sauvegarde depuis les réglages, puis actualisez la page : cela peut aider
