## Cells

cell = { $case ->
        [def] la cellule
       *[plain] cellule
    } { $number }
cell-holds-one-card = Une cellule ne reçoit qu’une carte, et doit être libre
between-cells = Une carte ne passe pas d’une cellule à une autre

## Reasons for hints

reason-digs-out = va chercher { FORM($card, case: "def") }
reason-helps-dig-out = aide à atteindre { FORM($card, case: "def") }
reason-helps-uncover = aide à dégager { FORM($card, case: "def") }
reason-empties-column = vide une colonne
reason-empties-column-for = vide une colonne pour { FORM($card, case: "def") }
reason-helps-empty-column = aide à vider { FORM($pile, case: "def") }
reason-empties-cell-for = libère une cellule pour { FORM($card, case: "def") }
reason-safe-to-send-up = est sans risque, car aucune autre carte n’a besoin de celle-ci

## Whole runs, and a stock that deals rows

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

reason-new-row = { $count ->
        [1] met une nouvelle carte en jeu
        [10] met dix nouvelles cartes en jeu
       *[other] met { $count } nouvelles cartes en jeu
    }
reason-finishes-run = complète une suite à { suit }
reason-joins = forme une suite de { $count } cartes à { suit }
reason-fills-for-deal = remplit une colonne vide, ce qui permet de distribuer
reason-helps-finish = aide à compléter une suite à { suit }
reason-helps-join = aide { FORM($card, case: "def") } à rejoindre une suite
reason-prepares-turn-up = prépare le retournement d’une carte
reason-helps-empty = aide à vider une colonne

## The reserve, the base rank and money

reserve = { $case ->
        [def] la réserve
       *[plain] réserve
    }
report-refilled = { FORM($card, case: "def") } de la réserve remplit { FORM($pile, case: "def") }
onto-reserve = On ne pose rien sur la réserve
back-only-to-column = Une carte ne revient d’une fondation que sur une colonne
builds-down-in-colour = Une carte se pose sur une carte de valeur juste supérieure, rouge sur rouge ou noir sur noir
rank = { $rank ->
        [1] as
        [11] valet
        [12] dame
        [13] roi
       *[other] { $rank }
    }
base-rank = Départ
summary-base-rank = { $pile } : vide, valeur de départ : { $rank }
ranks-shifted = { $rule }. Dans cette donne, la valeur { $ace } tient lieu d’as, et la valeur { $king } de roi
dollars = { $amount } $
dollars-lost = −{ $amount } $
reason-empties-reserve = utilise la dernière carte de la réserve

## Why a pile of a given position cannot be so

reserve-too-large = elle compte { $count } cartes, plus que le nombre prévu dans { $game }
reserve-would-fill = elle est vide, mais la réserve l’aurait remplie
foundation-shows-base = une fondation doit être donnée dans l’ordre depuis sa première carte, qui indique la valeur de départ

## How to play, a sentence at a time

introduction-aim = { $foundations ->
        [runs] Formez des suites d’une même couleur du roi à l’as : elles quittent la table
        [any] { $start ->
            [card] Montez les fondations, toutes couleurs mêlées, depuis la valeur de leur première carte, l’as suivant le roi
           *[other] Montez les fondations de l’as au roi, sans tenir compte des couleurs
        }
       *[suit] { $start ->
            [card] Montez les fondations par couleur depuis la valeur de leur première carte, l’as suivant le roi
           *[other] Montez les fondations par couleur, de l’as au roi
        }
    }
introduction-build = { $build ->
        [colour] Dans les colonnes, posez chaque carte sur une carte juste supérieure, rouge sur rouge et noir sur noir
        [suit] Dans les colonnes, posez chaque carte sur la carte juste supérieure de sa couleur (pique sur pique, par exemple)
        [any] Dans les colonnes, posez chaque carte sur n’importe quelle carte juste supérieure
       *[alternating] Dans les colonnes, posez chaque carte sur une carte juste supérieure, en alternant rouge et noir
    }
introduction-carry = { $carry ->
        [one] Déplacez une carte à la fois
        [suit] Seule une suite d’une même couleur se déplace d’un bloc
        [any] Toute carte visible se déplace avec celles qui la couvrent
       *[room] Une suite se déplace si elle pourrait le faire carte par carte
    }
introduction-cells = Chaque cellule peut vous garder une carte
introduction-reserve = La carte du dessus de la réserve se joue, et remplit toute colonne vide
introduction-stock = { $passes ->
        [0] Touchez la pioche pour tirer d’autres cartes
        [1] Touchez la pioche pour tirer d’autres cartes : elle ne sert qu’une fois
       *[other] Touchez la pioche pour tirer d’autres cartes : vous avez { $passes } passages
    }
introduction-deal = Touchez la pioche pour distribuer une nouvelle rangée
