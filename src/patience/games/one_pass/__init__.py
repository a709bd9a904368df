"""Games with an open tableau, cards that move one at a time, and one pass through the stock."""

from patience.games.parts.building import BuildingGame
from patience.games.parts.policies import (
    ANY_CARD,
    DOWN_ANY_SUIT,
    DOWN_IN_SUIT,
    NOTHING,
    UP_ANY_SUIT,
    UP_IN_SUIT,
    WASTE_CARD_ONLY,
)
from patience.games.parts.stocks import Stock
from patience.games.parts.targets import Foundations, Tableau


class OnePass(BuildingGame):
    engine = "one_pass"


VARIANTS = (
    OnePass(
        "dover",
        tableau=Tableau((3,) * 8, DOWN_ANY_SUIT, WASTE_CARD_ONLY),
        foundations=Foundations(8, UP_IN_SUIT, gives_back=True),
        stock=Stock(wastes=3),
    ),
    OnePass(
        "bristol",
        tableau=Tableau((3,) * 8, DOWN_ANY_SUIT, NOTHING, kings_sink=True),
        foundations=Foundations(4, UP_ANY_SUIT, gives_back=False),
        stock=Stock(wastes=3),
    ),
    OnePass(
        "lucas",
        tableau=Tableau((3,) * 13, DOWN_IN_SUIT, ANY_CARD),
        foundations=Foundations(8, UP_IN_SUIT, gives_back=False, suits="CCDDHHSS", aces_dealt=True),
        stock=Stock(),
    ),
)
