family-klondike = Ähnlich wie Klondike
game-klondike = Klondike
game-klondike-1 = Klondike (1 Karte)
game-klondike-3 = Klondike (3 Karten)

family-one_pass = Nur ein Durchgang durch den Talon
game-dover = Dover
game-bristol = Bristol
game-lucas = Lucas

family-freecell = Alle Karten offen
game-freecell = FreeCell

family-spider = Ähnlich wie Spider
game-spider = Spider
game-spider-1 = Spider (1 Farbe)
game-spider-2 = Spider (2 Farben)
game-spider-4 = Spider (4 Farben)

family-removal = Für zwischendurch: den Tisch abräumen
game-pyramid = Pyramide
game-tripeaks = TriPeaks
game-golf = Golf

family-yukon = Yukon: Jede Karte lässt sich bewegen
game-vegas = Vegas
game-vegas-1 = Vegas (1 Karte)
game-vegas-3 = Vegas (3 Karten)
game-yukon = Yukon
game-russian = Russische Patience
game-scorpion = Skorpion
game-wasp = Wespe
game-spiderette = Spiderette
game-simple-simon = Simple Simon
game-easthaven = Easthaven
game-whitehead = Whitehead
game-double-klondike = Doppel-Klondike
game-canfield = Canfield
game-forty-thieves = Vierzig Räuber
game-josephine = Josephine
game-forty-and-eight = Vierzig und acht
game-bakers-game = Bakers Spiel
game-eight-off = Eight Off
game-seahaven = Seahaven Towers
game-streets-and-alleys = Straßen und Gassen
game-beleaguered-castle = Belagerte Burg
game-bakers-dozen = Bäckerdutzend
game-fan = Fächer
game-black-hole = Schwarzes Loch
other-games = eine von { $count } weiteren
given-name = { $name }
