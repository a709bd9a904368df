family-klondike = Parecidos al Klondike
game-klondike = Klondike
game-klondike-1 = Klondike 1 carta
game-klondike-3 = Klondike 3 cartas

family-one_pass = Una sola pasada por el mazo
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas

family-freecell = Todas las cartas a la vista
game-freecell = Carta Blanca

family-spider = Parecidos al Spider
game-spider = Spider
game-spider-1 = Spider 1 palo
game-spider-2 = Spider 2 palos
game-spider-4 = Spider 4 palos

family-removal = Juegos rápidos: despeja la mesa
game-pyramid = Pirámide
game-tripeaks = TriPeaks
game-golf = Golf

family-yukon = Yukón: cualquier carta se mueve
game-vegas = Las Vegas
game-vegas-1 = Las Vegas 1 carta
game-vegas-3 = Las Vegas 3 cartas
game-yukon = Yukón
game-russian = Solitario ruso
game-scorpion = Escorpión
game-wasp = Avispa
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-easthaven = Easthaven
game-whitehead = Whitehead
game-double-klondike = Klondike doble
game-canfield = Canfield
game-forty-thieves = Cuarenta ladrones
game-josephine = Josefina
game-forty-and-eight = Cuarenta y ocho
game-bakers-game = Juego de Baker
game-eight-off = Eight Off
game-seahaven = Torres de Seahaven
game-streets-and-alleys = Calles y callejones
game-beleaguered-castle = Castillo sitiado
game-bakers-dozen = Docena del panadero
game-fan = Abanico
game-black-hole = Agujero negro
other-games = uno de los otros { $count }
given-name = { $name }
