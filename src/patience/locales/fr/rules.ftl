# Terms: stock = pioche (to turn it = piocher, a turn = tirage, a pass = passage), waste = défausse,
# tableau pile = colonne, any pile = pile, foundation = fondation, cell = cellule, run = suite, rank = valeur,
# suit = couleur (so colours are always "rouge" and "noir"), deal = donne, move = coup, streak = série,
# hint = indice, odds = chances, review = analyse, backup = sauvegarde, practice = entraînement.
# Cases: "def" gives a card or a pile its definite article; "de" gives a chance its preposition.
# No-break spaces stand before high punctuation and inside guillemets. The plural "one" includes 0.

## Cards and piles

card = { $case ->
        [def] { $rank ->
            [1] l’as
            [11] le valet
            [12] la dame
            [13] le roi
           *[other] le { $rank }
        }
       *[plain] { $rank ->
            [1] as
            [11] valet
            [12] dame
            [13] roi
           *[other] { $rank }
        }
    } de { suit }
suit = { $suit ->
        [C] trèfle
        [D] carreau
        [H] cœur
       *[S] pique
    }
stock = { $case ->
        [def] la pioche
       *[plain] pioche
    }
waste = { $case ->
        [def] la défausse
       *[plain] défausse
    }
numbered-waste = { $case ->
        [def] la défausse
       *[plain] défausse
    } { $number }
column = { $case ->
        [def] la colonne
       *[plain] colonne
    } { $number }
foundation = { $case ->
        [def] la fondation
       *[plain] fondation
    } { $number }
foundation-of-suit = { foundation }, { suit }

## What a pile holds

summary-count = { $pile } : { $count ->
        [0] vide
        [one] 1 carte
       *[other] { $count } cartes
    }
summary-over-more = { $rest ->
        [0] { $pile } : { $cards }
        [one] { $pile } : { $cards }, 1 autre en dessous
       *[other] { $pile } : { $cards }, { $rest } autres en dessous
    }
summary-over-face-down = { $pile } : { $cards }, { $rest ->
        [one] { $rest } carte cachée
       *[other] { $rest } cartes cachées
    }
summary-stock-again = pioche : vide, peut être reformée
at-a-cost = { $words }, pour { $points } points
summary-stock-used-up = pioche : épuisée

## A move, before it is made

move-turn = piocher
move-recycle = reformer la pioche
move-finish = la partie se termine toute seule
move-on-card = { $card } sur { FORM($target, case: "def") }
move-to-empty = { $card } vers { FORM($pile, case: "def") } vide
move-to-pile = { $card } vers { FORM($pile, case: "def") }
move-to-foundation = { $card } vers la fondation
move-in-pile = { $move }, dans { FORM($pile, case: "def") }
move-with-more = { $move }, avec { $more ->
        [one] { $more } autre carte
       *[other] { $more } autres cartes
    }
directions-from = { $move } (depuis { FORM($source, case: "def") })
directions-from-to = { $move } (de { FORM($source, case: "def") } à { FORM($target, case: "def") })

## What a move brought into view

report-emptied = { FORM($pile, case: "def") } est vide
report-turned-up = Carte retournée : { $card }
report-uncovered = Carte dégagée : { $card }
report-turned = Tirage : { $cards }
turned-on = { $cards } sur { FORM($pile, case: "def") }
turned-over = { $card }, par-dessus { $rest }
report-stock-left = { $count ->
        [0] La pioche est vide
       *[other] Il en reste { $count }
    }
report-recycled = La défausse est remise dans la pioche : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
report-cost = Cela a coûté { $points } points
report-passes-left = { $count ->
        [0] C’est le dernier passage
        [one] Encore 1 passage après celui-ci
       *[other] Encore { $count } passages après celui-ci
    }

## Refusals

game-is-won = La partie est gagnée
win-is-final = Une victoire est définitive
nothing-to-undo = Il n’y a rien à annuler
nothing-to-redo = Il n’y a rien à rétablir
cannot-finish = La partie ne peut pas se terminer toute seule à partir d’ici
same-pile = Une carte doit aller sur une autre pile
pile-is-empty = Cette pile est vide
too-few-cards = Cette pile ne contient pas autant de cartes
card-is-face-down = Cette carte est face cachée
only-top-card-plays = Seule la carte du dessus de cette pile peut être jouée
moves-one-card = Dans ce jeu, seule la carte du dessus d’une pile se déplace
not-a-run = Ces cartes ne forment pas une suite : elles ne peuvent pas se déplacer ensemble
run-too-long = { $most ->
        [one] Une seule carte peut y aller pour l’instant, et non { $count }. Les cellules libres et les colonnes vides permettent d’en déplacer plus à la fois
       *[other] Seules { $most } cartes peuvent y aller pour l’instant, et non { $count }. Les cellules libres et les colonnes vides permettent d’en déplacer plus à la fois
    }
takes-other-card = { FORM($pile, case: "def") } accepte { FORM($taken, case: "def") }, mais pas { FORM($held, case: "def") }
builds-down = Une carte se pose sur une carte de valeur juste supérieure
builds-down-alternating = Une carte se pose sur une carte de valeur juste supérieure, en alternant rouge et noir
builds-down-in-suit = Une carte se pose sur la carte juste supérieure de la même couleur (pique sur pique, par exemple)
builds-up = Une fondation se monte dans l’ordre, à partir d’un as
builds-up-in-suit = Une fondation se monte dans l’ordre et dans une seule couleur, à partir de l’as
empty-takes-king = Une colonne vide n’accepte qu’un roi
empty-takes-waste-card = Une colonne vide n’accepte qu’une carte venant d’une défausse
empty-takes-nothing = Dans ce jeu, une colonne vide reste vide
empty-takes-any-card = Une colonne vide accepte n’importe quelle carte
foundation-reserved = Cette fondation commence par { FORM($card, case: "def") }
foundation-keeps-cards = Dans ce jeu, une carte reste sur sa fondation
between-foundations = Une carte ne passe pas d’une fondation à une autre
onto-stock-or-waste = On ne pose rien sur la pioche ni sur une défausse
no-stock = Ce jeu n’a pas de pioche
stock-card-not-turned = Il faut piocher une carte avant de la jouer
stock-and-waste-empty = La pioche et la défausse sont vides
stock-used-up = La pioche est épuisée : ce jeu ne permet qu’un passage

## Notation, deal numbers and settings

at-move = coup { $number }, { $move } : { $cause }
move-malformed = Un coup s’écrit s, ou avec deux piles, comme t3-t5
count-malformed = Le nombre de cartes s’écrit après un x, comme dans t3-t5x2
turn-misspelt = Un tirage de la pioche s’écrit s
no-such-pile = Cette pile n’existe pas dans { $game }
deal-number-range = Un numéro de donne va de 1 à { $last }
no-such-setting = Il n’existe pas de réglage { $name } avec la valeur { $value }
