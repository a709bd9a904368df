site-language-name = Français
site-language = Langue
site-title = { $site } · Solitaire
site-game-description = Jouez au solitaire { $game } dans votre navigateur, sans compte ni publicité.
site-picture = La table au début d’une partie de { $game }
site-home = Accueil

## The diagram's names for sets of piles

part-t = colonnes
part-p = cartes à retirer
part-f = fondations
part-w = défausses
part-c = cellules

## Reporting a problem

title-report = Signaler un problème
site-report-note = Une copie de la donne et de vos coups permet à quiconque de revoir exactement ce que vous avez vu.
site-report-copy = Copier la donne et les coups
site-report-where = Envoyez cette copie, avec quelques mots sur ce que vous attendiez, à :
site-report-nowhere = Ce site n’indique aucune adresse de signalement. Vous pouvez garder la copie, ou la montrer à la personne qui vous a fourni le jeu.
