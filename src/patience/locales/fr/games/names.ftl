family-klondike = Proches du Klondike
game-klondike = Klondike
game-klondike-1 = Klondike 1 carte
game-klondike-3 = Klondike 3 cartes

family-one_pass = Un seul passage de la pioche
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas

family-freecell = Toutes les cartes visibles
game-freecell = FreeCell

family-spider = Proches du Spider
game-spider = Spider
game-spider-1 = Spider 1 couleur
game-spider-2 = Spider 2 couleurs
game-spider-4 = Spider 4 couleurs

family-removal = Jeux rapides : videz la table
game-pyramid = Pyramide
game-tripeaks = TriPeaks
game-golf = Golf

family-yukon = Yukon : toute carte se déplace
game-vegas = Vegas
game-vegas-1 = Vegas 1 carte
game-vegas-3 = Vegas 3 cartes
game-yukon = Yukon
game-russian = Solitaire russe
game-scorpion = Scorpion
game-wasp = Guêpe
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-easthaven = Easthaven
game-whitehead = Whitehead
game-double-klondike = Double Klondike
game-canfield = Canfield
game-forty-thieves = Quarante voleurs
game-josephine = Joséphine
game-forty-and-eight = Quarante et huit
game-bakers-game = Jeu de Baker
game-eight-off = Eight Off
game-seahaven = Tours de Seahaven
game-streets-and-alleys = Rues et ruelles
game-beleaguered-castle = Château assiégé
game-bakers-dozen = Treize à la douzaine
game-fan = Éventail
game-black-hole = Trou noir
other-games = l’un des { $count } autres
given-name = { $name }
