## The choice of game

title-deals = Donnes et partage
chooser-search = Chercher un jeu, sous tous ses noms
chooser-found = { $count ->
        [0] Aucun jeu ne porte ce nom
        [one] 1 jeu trouvé
       *[other] { $count } jeux trouvés
    }
chooser-also-called = Aussi appelé { OR($names) }
chooser-own = Vos jeux
chooser-more-own = { $count } de plus
chooser-favourites = Les classiques
chooser-star = Mettre { $game } en favori
chooser-full = Impossible de garder plus de favoris. Retirez-en un d’abord
own-in-progress = En cours
own-recent = Joué récemment
own-starred = Favori
variants-klondike = 3 cartes, Vegas, passages limités
variants-spider = 2 couleurs, 4 couleurs
chances-winnable = { $share } gagnables
chances-at-least = au moins { $share } gagnables
chances-expert = l’expert gagne { $share }
chances-nearly-all = plus de 99 %
chances-nearly-none = moins de 1 %
chances-note = Ces chiffres sont mesurés. Une donne est gagnable s’il existe une solution, toutes cartes connues. L’expert est le programme qui donne les indices : il ne voit aucune carte cachée et n’annule jamais, mais la plupart des gens gagnent moins souvent.

# Names that the search knows, beside each game’s title and its English names.
chooser-local-names = { $game ->
        [klondike] Solitaire classique, Réussite, Patience
        [spider] Spider Solitaire, Araignée
        [vegas] Las Vegas, Casino
        [tripeaks] Trois pics
        [forty-thieves] Napoléon à Sainte-Hélène, Le Cadran
        [canfield] Démon
       *[other] { "" }
    }

## Each game in a line

traits-klondike-1 = Le solitaire classique
traits-klondike-3 = Prévoyez le passage suivant
traits-dover = Deux paquets, trois défausses
traits-bristol = Court, sans souci des couleurs
traits-lucas = Deux paquets, suites par couleur
traits-freecell = Sans hasard, tout en réflexion
traits-spider-1 = Pour débuter en douceur
traits-spider-2 = Long et exigeant
traits-spider-4 = Le plus difficile de tous
traits-pyramid = Des paires qui font 13
traits-tripeaks = Juste au-dessus ou en dessous
traits-golf = Juste au-dessus ou en dessous, colonnes visibles
traits-vegas-1 = Un passage, pour des dollars
traits-vegas-3 = Trois passages, pour des dollars
traits-yukon = Sans pioche, toute carte se déplace
traits-russian = Yukon, par couleur
traits-scorpion = Démêlez les quatre couleurs
traits-wasp = Scorpion, où toute carte comble un vide
traits-spiderette = Spider à un paquet
traits-simple-simon = Spider, toutes cartes visibles
traits-easthaven = La pioche distribue par rangées
traits-whitehead = Faces visibles, rouge sur rouge, noir sur noir
traits-double-klondike = Deux paquets, neuf colonnes
traits-canfield = Videz une réserve de 13 cartes
traits-forty-thieves = Deux paquets, sans droit à l’erreur
traits-josephine = Quarante voleurs, aux suites mobiles
traits-forty-and-eight = Huit colonnes et un second passage
traits-bakers-game = FreeCell, par couleur
traits-eight-off = Huit cellules, par couleur
traits-seahaven = Dix colonnes, par couleur
traits-streets-and-alleys = Sans cellules : chaque vide compte
traits-beleaguered-castle = Sans cellules, les as déjà montés
traits-bakers-dozen = Treize colonnes, les vides restent vides
traits-fan = Dix-huit éventails, par couleur
traits-black-hole = Juste au-dessus ou en dessous, sans pioche
