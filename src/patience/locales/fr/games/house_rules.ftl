## A house game’s title: the nearest named game, and how it differs

game-changed = { $game } ({ $changes })
changed-decks = { $value ->
        [1] 1 jeu
       *[other] { $value } jeux
    }
changed-suits = { $value ->
        [1] 1 couleur
       *[other] { $value } couleurs
    }
changed-columns = colonnes de { $value }
changed-hidden = { $value ->
        [none] tout visible
        [all] cartes cachées
       *[other] { $value } cachées
    }
changed-kings = { $value ->
        [sink] rois dessous
       *[stay] rois en place
    }
changed-build = { $value ->
        [colour] rouge sur rouge
        [suit] même couleur
        [any] toutes couleurs
       *[alternating] rouge et noir alternés
    }
changed-carry = { $value ->
        [one] une carte à la fois
        [suit] suites d’une couleur
        [any] toute carte mobile
        [room] suites selon la place
       *[run] suites mobiles
    }
changed-empty = { $value ->
        [king] vides pour les rois
        [waste] vides pour la défausse
        [none] vides non comblés
       *[any] vides pour toute carte
    }
changed-cells = { $value ->
        [0] sans cellule
        [1] 1 cellule
       *[other] { $value } cellules
    }
changed-filled = { $value ->
        [0] cellules vides
       *[other] { $value } en cellule
    }
changed-reserve = { $value ->
        [0] sans réserve
       *[other] réserve de { $value }
    }
changed-stock = { $value ->
        [columns] pioche en rangées
        [full-columns] pioche sur colonnes pleines
       *[waste] pioche avec défausse
    }
changed-wastes = { $value ->
        [1] 1 défausse
       *[other] { $value } défausses
    }
changed-draw = tirage par { $value }
changed-passes = { $value ->
        [1] 1 passage
        [any] passages illimités
       *[other] { $value } passages
    }
changed-foundations = { $value ->
        [any] fondations toutes couleurs
        [runs] suites complètes seulement
       *[suit] fondations par couleur
    }
changed-start = { $value ->
        [aces] as déjà posés
        [card] une carte donne le départ
       *[none] fondations vides
    }
changed-back = { $value ->
        [yes] reprise permise
       *[no] sans reprise
    }
changed-scoring = { $value ->
        [vegas] score Vegas
        [spider] score Spider
       *[standard] score standard
    }
changed-wrap = { $value ->
        [yes] roi et as se suivent
       *[no] roi et as séparés
    }

## Why house rules are refused

rule-unknown = { $count ->
        [0] Ce jeu n’a pas de règle « { $key } » et n’admet pas de règles maison
       *[other] Ce jeu n’a pas de règle « { $key } ». Il a { AND($names) }
    }
rule-value = La règle { $key } ne peut pas valoir « { $value } ». Elle accepte { OR($values) }
rule-counts = un nombre par colonne, comme 1-2-3
rule-twice = La règle { $key } est donnée deux fois
rule-columns = La règle columns doit donner de 1 à { $most } colonnes, d’au moins une carte chacune
rule-hidden = hidden={ $hidden } ne va pas avec columns={ $columns } : donnez un nombre par colonne, inférieur à sa taille
rule-needs = { $rule } exige { $needed }, mais ce jeu a { $found }
rule-too-many-filled = filled={ $filled } exige autant de cellules, mais ce jeu a cells={ $cells }
rule-too-many-cards = Il faut { $count } cartes pour { AND($rules) }, mais decks={ $decks } n’en a que { $pack }
