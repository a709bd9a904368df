## Names, numbers and moves

no-such-game = Il n’existe pas de jeu « { $text } ». Choisissez { OR($names) }
game-misspelt = Il n’existe pas de jeu « { $text } ». Vouliez-vous dire { OR($names) } ?
choose-among = { $cause } : choisissez { OR($names) }
draw-not-named = { $group ->
        [spider] { $game } se joue à une, deux ou quatre couleurs
       *[other] { $game } a plusieurs modes de tirage
    }
not-a-deal-number = « { $text } » n’est pas un numéro de donne : il faut un nombre entier de 1 à { $last }
moves-not-text = Les coups sont un texte, comme "s t3-t5", ou une liste
move-not-text = coup { $number } : un coup est un texte, comme "t3-t5"
too-many-moves = Il y a trop de coups : la limite est de { $most }
spelt = { $shown }

## Deal files

deal-not-object = Une donne est un objet JSON avec "game", "tableau" et "stock"
deal-is-backup = C’est une sauvegarde, et non une donne : importez-la depuis les réglages de la page
deal-lacks-key = Il manque "{ $key }" dans la donne
key-misspelt = Une donne n’a pas de clé « { $text } ». Vouliez-vous dire "{ $key }" ?
key-repeated = La clé "{ $key }" figure deux fois
json-damaged = Ce n’est pas du JSON valide : il est endommagé ou incomplet
deal-for-other-game = Cette donne est prévue pour { $name }, et non pour le jeu demandé
game-not-text = "game" doit être un nom, comme "dover"
dealt-stock = la pioche
dealt-place = { $form ->
        [rows] la rangée { $number }
       *[piles] la colonne t{ $number }
    }
tableau-not-list = { $form ->
        [rows] Le tableau doit être une liste de rangées
       *[piles] Le tableau doit être une liste de colonnes
    }
tableau-size = { $form ->
        [rows] { $game } compte { $wanted } rangées, et non { $found }
       *[piles] { $game } compte { $wanted } colonnes, et non { $found }
    }
dealt-size = { $wanted ->
        [one] { $game } distribue { $wanted } carte dans { $place }, et non { $found }
       *[other] { $game } distribue { $wanted } cartes dans { $place }, et non { $found }
    }
dealt-unsettled = Dans { $game }, les rois commencent au fond de leur colonne : pour t{ $number }, écrivez { $cards }
cards-not-text = Il faut des cartes pour { $place }, comme ["KC", "6S"] ou "KC 6S"
card-not-text = Dans { $place }, chaque carte doit être un texte, comme "7H"
not-a-card = Dans { $place }, « { $text } » n’est pas une carte : écrivez une valeur et une couleur, comme 7H ou { $ten }
not-the-pack = Ce ne sont pas les { $count } cartes de { $game } : { AND($faults) }
card-missing = { $found ->
        [0] il manque { $card }
       *[other] il manque un exemplaire de { $card }
    }
card-repeated = { $found ->
        [2] { $card } apparaît deux fois
       *[other] { $card } apparaît { $found } fois
    }
card-unlisted = { $card } commence sur une fondation et ne doit pas figurer dans la liste
cards-wrong = { $count ->
        [one] { $count } autre carte est incorrecte
       *[other] { $count } autres cartes sont incorrectes
    }

## Solvitaire's format

solvitaire-lacks-draw = Le format de Solvitaire ne précise pas le mode de tirage
solvitaire-other-game = Ici, le format de Solvitaire sert pour { $game }, et non pour { $given }

## Links

link-too-long = Le lien est trop long : la limite est de { $most } caractères
link-too-many-parts = Le lien a trop d’éléments : il faut un jeu, une donne et des coups
link-deal-wrong = Le lien est endommagé. { $cause }
link-damaged = Le lien est endommagé ou incomplet : { $sign }
link-lone-percent = un % n’est pas suivi de ses deux chiffres
link-not-text = ses codes % ne forment aucun texte
link-card-count = il contient { $found } des { $wanted } cartes de la donne
link-cards-not-letters = ses cartes ne sont pas toutes des lettres
link-no-such-pile = le coup { $number } ne désigne aucune pile de { $game }
link-moves-break-off = ses coups s’interrompent au coup { $number }
