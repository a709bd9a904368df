"""Games that are won by clearing the tableau, whose cards never move within it."""

from patience.games.removal import tableaux
from patience.games.removal.neighbours import Neighbours
from patience.games.removal.pairing import Pairing

VARIANTS = (
    Pairing("pyramid", tableaux.peaks(1, 7), passes=3),
    Neighbours("tripeaks", tableaux.peaks(3, 4, face_down=True), wraps=True),
    Neighbours("golf", tableaux.Columns(7, 5), wraps=False),
)
