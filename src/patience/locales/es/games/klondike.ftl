family-klondike = Klondike
game-klondike = Klondike
game-klondike-1 = Klondike 1 carta
game-klondike-3 = Klondike 3 cartas
traits-klondike-1 = { usually-won } · el solitario clásico
traits-klondike-3 = { won-half-the-time } · planea la próxima pasada

introduction-klondike = Completa las cuatro bases del as al rey. En las columnas, pon cada carta sobre otra inmediatamente superior y del otro color. Toca el mazo para robar más cartas.
