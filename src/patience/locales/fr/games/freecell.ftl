family-freecell = Toutes les cartes visibles
game-freecell = FreeCell
traits-freecell = { nearly-always-won } · sans hasard, tout en réflexion

cell = { $case ->
        [def] la cellule
       *[plain] cellule
    } { $number }
cell-holds-one-card = Une cellule ne reçoit qu’une carte, et doit être libre
between-cells = Une carte ne passe pas d’une cellule à une autre

introduction-freecell = Montez les quatre fondations de l’as au roi. Dans les colonnes, posez chaque carte sur une carte juste supérieure, en alternant rouge et noir. Chacune des quatre cellules peut vous garder une carte.

## Reasons for hints

reason-digs-out = va chercher { FORM($card, case: "def") }
reason-helps-dig-out = aide à atteindre { FORM($card, case: "def") }
reason-helps-uncover = aide à dégager { FORM($card, case: "def") }
reason-empties-column = vide une colonne
reason-empties-column-for = vide une colonne pour { FORM($card, case: "def") }
reason-helps-empty-column = aide à vider { FORM($pile, case: "def") }
reason-empties-cell-for = libère une cellule pour { FORM($card, case: "def") }
reason-safe-to-send-up = est sans risque, car aucune autre carte n’a besoin de celle-ci
