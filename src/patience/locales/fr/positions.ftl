## Positions that are given, not dealt

card-unknown = { $case ->
        [def] la carte inconnue
       *[plain] carte inconnue
    }
deal-given = votre position
piles-not-object = "piles" doit être un objet qui donne les cartes de chaque pile d’après son nom, comme t1 ou w1
piles-beside-tableau = Un fichier contient soit "piles", pour une position, soit "tableau" et "stock", pour une nouvelle donne
position-no-such-pile = Il n’y a pas de pile « { $text } » dans { $game }
position-place = la pile { $name }
pile-given-twice = Les cartes sont indiquées deux fois pour { FORM($place, case: "def") }
pass-out-of-range = { $most ->
        [one] Ce jeu ne compte pas les passages : n’indiquez pas "pass"
       *[other] "pass" doit être un nombre entier de 1 à { $most }
    }
pass-beside-tableau = Une nouvelle donne en est à son premier passage. Pour un passage ultérieur, donnez les "piles" d’une position
unknown-in-deal = Une nouvelle donne nomme toutes les cartes. Pour une partie avec des cartes inconnues, décrivez une position avec "piles"
position-card-foreign = { $game } se joue sans { $card }
position-card-repeated = { $most ->
        [one] { $fault }, dans { AND($names) }
       *[other] { $fault }, dans { AND($names) }, mais le jeu n’en compte que { $most }
    }
position-too-many = Il y a trop de cartes : { $found }, alors que { $game } en compte { $wanted }
position-too-few = Il n’y a pas assez de cartes : { $found }, alors que { $game } en compte { $wanted }. { $cause }
position-lacks-count = { $count ->
        [one] Il manque { $count } carte. Écrivez ?? pour une carte que vous ne voyez pas
       *[other] Il manque { $count } cartes. Écrivez ?? pour une carte que vous ne voyez pas
    }
position-lacks-cards = { $count ->
        [one] Il manque la carte { AND($cards) }
       *[other] Il manque les cartes { AND($cards) }
    }
link-pile-count = il ne contient pas les { $wanted } piles de sa position

## Why a pile cannot be as it was given

pile-impossible = Situation impossible pour { FORM($pile, case: "def") } ({ $name }) : { $cause }
never-face-down = une carte y est notée face cachée, ce qui n’arrive jamais à cet endroit dans { $game }
holds-one-card = il y tient une carte au plus, et non { $count }
stock-too-large = la pioche et les cartes qui en sont tirées dépassent le nombre prévu dans { $game }
foundation-unknown = les cartes d’une fondation doivent être connues
foundation-out-of-order = une fondation doit monter carte par carte à partir de son as
foundation-other-suit = cette fondation est réservée à une autre couleur
ends-face-down = sa dernière carte est face cachée, alors qu’elle aurait été retournée
face-down-on-face-up = une carte cachée est posée sur une carte visible
too-many-face-down = elle a plus de cartes cachées que { $game } n’en distribue à une colonne
face-up-not-built = ses cartes visibles ne forment pas une suite. Une carte cachée que vous connaissez s’écrit <9C>
stock-not-in-deals = son nombre de cartes, { $count }, ne fait pas des tirages complets de 10
foundation-not-whole = une fondation contient une suite complète d’une seule couleur, ou rien
run-not-taken = elle se termine par une suite complète, qui serait partie sur une fondation
column-too-long = elle a trop de cartes : { $count }, plus que { $game } n’en distribue à cet endroit
gone-while-covered = elle est vide, mais une carte la recouvre encore
free-but-face-down = sa carte est face cachée, alors qu’elle aurait été retournée
waste-never-empty = dans { $game }, la défausse contient toujours une carte
removed-not-pairs = Les cartes absentes de la table ne forment pas des paires qui font 13 : une carte est donc fausse ou oubliée

## Unknown cards

card-placed-already = { $card } ne fait pas partie des cartes inconnues
needs-every-card = Il faut pour cela connaître toutes les cartes. Les indices et les chances peuvent s’en passer

## Other programs' files

dealt-foundations = les fondations
needs-new-deal = Ce format ne convient qu’à une nouvelle donne, or cette partie a commencé à partir d’une position
solvitaire-small = C’est l’un des petits jeux de test de Solvitaire, à { $piles } piles et { $found } cartes. Dans Patience, { $game } ne se joue qu’avec les { $wanted } cartes
board-other-game = fc-solve n’a pas de plateau pour { $game }
digits-other-game = Les chiffres de ShootMe ne peuvent pas décrire une donne de { $game }
digits-count = Une ligne de ShootMe compte { $wanted } chiffres, et non { $found }
digits-not-a-card = Les chiffres { $text } de la carte { $number } ne désignent aucune carte : il faut une valeur de 01 à 13 et une couleur de 1 à 4
text-line = la ligne { $number }
text-lacks-game = Le texte n’indique pas de quel jeu il s’agit
text-unknown-form = Patience ne reconnaît pas ce format. Il lit les fichiers de donne et de position en JSON, le JSON de Solvitaire, les plateaux de PySol et de fc-solve, une disposition saisie rangée par rangée, les chiffres de ShootMe et une simple liste de cartes
text-fits-no-game = À partir de « { $text } », la disposition des cartes ne correspond à aucun jeu. Écrivez chaque pile sur sa propre ligne, après un deux-points, ou précisez le jeu
text-no-such-pile = Il n’y a pas de place pour « { $text } » dans { $game }
text-pile-unnamed = Certaines piles sont nommées, mais pas celle de { $place }
text-not-a-list = Pour { $game }, donnez les cartes rangée par rangée en partant du haut, puis la pioche, ou nommez chaque pile, comme dans « p1: 7H »
text-list-order = Une liste de cartes ne dit pas si elle parcourt { $game } par colonnes ou par rangées. Écrivez chacune des { $wanted } colonnes sur sa propre ligne
text-line-count = { $game } compte { $wanted } colonnes, mais le nombre de lignes de cartes est de { $found }, et ce ne sont pas les rangées d’une nouvelle donne. Écrivez chaque colonne sur sa propre ligne, après un deux-points
text-rows-or-piles = Ces lignes peuvent être des rangées ou des colonnes. Écrivez chaque colonne sur sa propre ligne, après un deux-points
game-unstated = Le fichier ne l’indique pas, et ses cartes conviennent à chacun de ces jeux
text-fits-other = { $cause }. Ces cartes conviennent en revanche à { OR($games) }
text-needs-suits = Dans { $game }, chaque carte doit avoir sa couleur, comme dans 7H
text-rank-repeated = Il y a trop de cartes de valeur { $rank } : celle de { $place } est en trop

## How a text was read, where only a convention settles it

read-title = « { $text } », à la ligne { $number }, a été pris pour un titre
read-as-rows = Les lignes ont été lues comme les rangées de { $game }, telles qu’à l’écran
read-as-piles = Chaque ligne a été lue comme une colonne de { $game }, dont la dernière carte est libre
read-as-list = Les cartes ont été lues comme les rangées de { $game } depuis le haut, puis la pioche, dont la première carte sort d’abord
read-stock = La pioche a été lue depuis la gauche : { $card } sort donc en premier
read-without-suits = Le texte ne donne pas les couleurs, sans importance ici : elles ont été choisies librement
read-moves-in-full = Les coups ont été lus comme les solveurs les écrivent : aucun n’est omis, et une seule carte va sur une colonne vide
read-moves-as-catalogued = Les coups ont été lus comme les catalogues les écrivent : les cartes sûres montent seules, et la plus longue suite va sur une colonne vide
read-moves-longest = Les coups ont été lus sans qu’aucun soit omis, la plus longue suite allant sur une colonne vide
