family-klondike = Klondike
game-klondike = Klondike
game-klondike-1 = Klondike 1 carte
game-klondike-3 = Klondike 3 cartes
traits-klondike-1 = { usually-won } · le solitaire classique
traits-klondike-3 = { won-half-the-time } · prévoyez le passage suivant

introduction-klondike = Montez les quatre fondations de l’as au roi. Dans les colonnes, posez chaque carte sur une carte juste supérieure, en alternant rouge et noir. Touchez la pioche pour tirer d’autres cartes.
