"""Klondike: hidden cards in the columns, runs that move whole, and any number of passes."""

from patience.games.parts.building import BuildingGame
from patience.games.parts.policies import DOWN_ALTERNATING, KING_ONLY, UP_IN_SUIT
from patience.games.parts.stocks import Stock
from patience.games.parts.targets import Foundations, Tableau


class Klondike(BuildingGame):
    engine = "klondike"
    file_forms = ("solvitaire", "board", "digits")


def _drawing(draw: int, recycle_cost: int) -> Klondike:
    return Klondike(
        f"klondike-{draw}",
        tableau=Tableau((1, 2, 3, 4, 5, 6, 7), DOWN_ALTERNATING, KING_ONLY, face_down=True, moves_runs=True),
        foundations=Foundations(4, UP_IN_SUIT, gives_back=True, suits="SHDC"),
        stock=Stock(draw=draw, recycle_cost=recycle_cost),
    )


VARIANTS = (_drawing(1, recycle_cost=20), _drawing(3, recycle_cost=0))
