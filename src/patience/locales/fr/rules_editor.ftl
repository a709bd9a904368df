## Changing a game’s rules

house-title = Modifier les règles
house-offer = Créez votre jeu à partir de { $game } et voyez combien de donnes sont gagnables.
house-more = Autres règles
house-no-choices = Ce jeu n’a aucune règle modifiable. Partez d’un autre
house-picture = La table, distribuée selon ces règles
house-in-full = Ces règles en entier
house-name = Donnez-lui un nom, si vous voulez
house-play = Jouer
house-keep = Garder
house-forget = Retirer
house-kept = Gardé parmi vos jeux, en favori
house-forgotten = Son étoile et son nom sont retirés. Ses statistiques restent
house-piles = { $count ->
        [1] 1 colonne
       *[other] { $count } colonnes
    }
house-each = { $count } par colonne
house-steps = 1, 2, 3, etc.
house-spread = toutes les cartes, à parts égales
house-ask-origin = Partir de
house-ask-decks = Combien y a-t-il de paquets ?
house-ask-suits = Combien y a-t-il de couleurs ?
house-ask-piles = Combien y a-t-il de colonnes ?
house-ask-shape = Combien de cartes reçoivent-elles ?
house-ask-hidden = Leurs cartes sont-elles cachées ?
house-ask-kings = Les rois distribués vont-ils au fond de leur colonne ?
house-ask-build = Comment bâtit-on les colonnes ?
house-ask-carry = Quelles cartes se déplacent ensemble ?
house-ask-empty = Que peut recevoir une colonne vide ?
house-ask-cells = Combien y a-t-il de cellules ?
house-ask-filled = Combien de cellules sont occupées au départ ?
house-ask-reserve = Y a-t-il une réserve ?
house-ask-stock = Où vont les cartes de la pioche ?
house-ask-wastes = Combien de défausses ? À plusieurs, il n’y a qu’un passage.
house-ask-draw = Combien de cartes tire-t-on à la fois ?
house-ask-passes = Combien de fois peut-on parcourir la pioche ?
house-ask-foundations = Comment bâtit-on les fondations ?
house-ask-start = Comment commencent les fondations ?
house-ask-back = Peut-on reprendre une carte d’une fondation ?
house-ask-scoring = Comment compte-t-on les points ?
house-ask-wrap = Le roi et l’as se suivent-ils ?

## How many of its deals can be won

survey-running = Recherche de la part de donnes gagnables…
survey-so-far = Donnes essayées : { $deals }
survey-failed = Le solveur s’est arrêté : pas de chiffre pour ces règles
survey-finding = { $finding ->
        [most] Presque toutes ses donnes sont gagnables
        [few] Peu de donnes sont gagnables, voire aucune
        [some] Environ { $share } de ses donnes sont gagnables, ou plus
        [unsure] Le solveur ne peut pas dire vite combien de donnes sont gagnables
       *[about] Environ { $share } de ses donnes sont gagnables
    }
survey-counts = Toutes cartes connues, le solveur a essayé { $deals } donnes. Gagnées : { $won } ; impossibles : { $lost } ; indécises : { $unknown }
survey-interval = Sur si peu, la vraie part est sans doute entre { $low } et { $high }
