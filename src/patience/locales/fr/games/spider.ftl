family-spider = Spider
game-spider = Spider
game-spider-1 = Spider 1 couleur
game-spider-2 = Spider 2 couleurs
game-spider-4 = Spider 4 couleurs
traits-spider-1 = { nearly-always-won } · pour débuter en douceur
traits-spider-2 = { usually-won } · long et exigeant
traits-spider-4 = { seldom-won } · le plus difficile de tous

deals-left = Tirages
runs-finished = Suites
summary-deals = pioche : { $count ->
        [0] épuisée
        [one] encore 1 tirage
       *[other] encore { $count } tirages
    }
summary-finished-run = { $pile } : une suite complète à { suit }
move-deal = distribuer une rangée
report-dealt = Cartes distribuées, de gauche à droite : { $cards }. { $left ->
        [0] C’était le dernier tirage
        [one] Il reste 1 tirage
       *[other] Il reste { $left } tirages
    }
report-run-finished = { $left ->
        [0] La dernière suite, à { suit }, est complète
       *[other] Une suite à { suit } est complète ; il en reste { $left } à former
    }
report-now-ends = { FORM($pile, case: "def") } se termine maintenant par { FORM($card, case: "def") }

run-needs-one-suit = Des cartes ne se déplacent ensemble que si elles forment une suite d’une seule couleur (tout en pique, par exemple)
run-goes-by-itself = Seule une suite complète d’une même couleur, du roi à l’as, va sur une fondation. Elle y va toute seule
no-deals-left = Il n’y a plus de cartes à distribuer
fill-before-dealing = Posez une carte dans chaque colonne vide avant de distribuer

## Reasons for hints

reason-new-row = met dix nouvelles cartes en jeu
reason-finishes-run = complète une suite à { suit }
reason-joins = forme une suite de { $count } cartes à { suit }
reason-fills-for-deal = remplit une colonne vide, ce qui permet de distribuer
reason-helps-finish = aide à compléter une suite à { suit }
reason-helps-join = aide { FORM($card, case: "def") } à rejoindre une suite
reason-prepares-turn-up = prépare le retournement d’une carte
reason-helps-empty = aide à vider une colonne

introduction-spider = Posez chaque carte sur une carte juste supérieure. Les cartes d’une même couleur qui se suivent se déplacent ensemble, et quittent la table quand elles vont du roi à l’as. Touchez la pioche pour distribuer une nouvelle rangée.
