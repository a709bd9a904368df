## Setting up a position

page-set-up = Saisir une position
page-deal-number-note = Les numéros sont propres à Patience, sauf à FreeCell, où ce sont ceux de Microsoft jusqu’à 2 147 483 647.
setup-title = Saisir une position
setup-begun = Saisie d’une position de { $game }
setup-keys = Sur la table, vous pouvez taper la valeur et la couleur d’une carte en lettres anglaises, comme 7H ou 10S (J valet, Q dame, K roi ; C trèfle, D carreau, H cœur, S pique). La touche ? laisse une carte inconnue, Retour arrière annule, Suppr retire une carte et les flèches changent de place
setup-slot = { $face ->
        [down] { $pile }, carte { $number } sur { $count }, face cachée
       *[up] { $pile }, carte { $number } sur { $count }
    }
setup-only = { $pile } : choisissez sa carte
setup-add = { $pile } : ajoutez une carte
setup-complete = Tout est prêt. Appuyez sur Jouer
setup-play = Jouer
setup-blank = Inconnue
setup-remove = Retirer
setup-rest = { $count ->
        [one] La dernière ici
       *[other] { $count } autres ici
    }
setup-pass = Passage { $number }
setup-options = Options
setup-leave = Quitter
setup-left = Retour à votre partie. La saisie est conservée
setup-card-placed = { $card } est déjà sur la table
setup-table-full = Toutes les cartes du jeu sont déjà sur la table
setup-no-room = Cette pile ne peut plus recevoir de cartes
setup-damaged = Une saisie inachevée était illisible et a été mise de côté
setup-which-game = Jeu
setup-start = Point de départ
setup-from-deal = Une nouvelle donne
setup-from-empty = Une table vide
setup-from-game = Ma partie actuelle
setup-start-note = Touchez ensuite les cartes que vous voyez, pile par pile. Pour une partie déjà commencée, partez d’une table vide et touchez Inconnue pour chaque carte cachée. Pour une fondation, la carte du dessus suffit
setup-text = Ou tapez, ou collez
setup-text-example = 7H 10S ?? KD, ou un plateau, un fichier, un lien
setup-text-place = le texte
setup-use-text = Utiliser ce texte
setup-link-unfit = Ce lien ne contient aucune donne de { $game }

## Naming a card that has shown

naming-question = { $depth ->
        [1] Quelle carte est visible sur { FORM($pile, case: "def") } ?
       *[other] Dans { FORM($pile, case: "def") }, quelle est la { $depth }e carte en partant du dessus ?
    }
naming-how = Choisissez-la sous la table, ou tapez sa valeur et sa couleur
naming-skip = Passer
naming-first = Indiquez d’abord quelle carte est apparue, ou passez
naming-waits = Une carte visible est encore inconnue
naming-resume = L’indiquer
naming-done = Toutes les cartes sont maintenant connues : le coach peut vous aider pleinement

## Naming a card again

correct-card = Corriger une carte
correct-which = Choisissez la carte erronée
correct-how = Entrée choisit la carte du dessus d’une pile, et la flèche haut une carte plus profonde. Tapez ensuite la valeur et la couleur de la bonne carte
correct-question = { $pile }, { $card } : quelle carte est-ce en réalité ?
correct-done = Corrigé : { $new } au lieu de { $old }
correct-swapped = Corrigé : { $new } et { $old } ont échangé leurs places
correct-left = Aucune carte n’a été changée
correct-impossible = Cette carte ne peut pas être changée là où elle se trouve
correct-title = Annuler des coups ?
correct-warning = { $count ->
        [one] Votre dernier coup est impossible avec cette carte ({ $card }) : il disparaîtra donc
       *[other] Vos { $count } derniers coups sont impossibles avec cette carte ({ $card }) : ils disparaîtront donc
    }
correct-anyway = La corriger
