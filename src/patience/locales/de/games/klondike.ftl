family-klondike = Klondike
game-klondike = Klondike
game-klondike-1 = Klondike (1 Karte)
game-klondike-3 = Klondike (3 Karten)
traits-klondike-1 = { usually-won } · der Klassiker
traits-klondike-3 = { won-half-the-time } · einen Durchgang vorausplanen

introduction-klondike = Baue die vier Zielstapel vom Ass bis zum König auf. Lege in den Spalten jede Karte auf eine nächsthöhere, Rot und Schwarz im Wechsel. Für neue Karten tippe auf den verdeckten Stapel, den Talon.
