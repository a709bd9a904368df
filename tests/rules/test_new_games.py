"""A close relative of a game that we have is one short declaration, and all else follows from it."""

import pytest

from patience.analysis.dead_ends import is_stuck
from patience.analysis.hints import simple_hint
from patience.analysis.jobs import completed
from patience.games.parts.building import BuildingGame
from patience.games.parts.policies import ANY_CARD, DOWN_IN_SUIT, UP_IN_SUIT
from patience.games.parts.stocks import Stock
from patience.games.parts.targets import Foundations, Tableau
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.errors import IllegalMoveError
from tests.rules.layouts import after, layout

FORTY_THIEVES = BuildingGame(
    "forty-thieves",
    tableau=Tableau((4,) * 10, DOWN_IN_SUIT, ANY_CARD),
    foundations=Foundations(8, UP_IN_SUIT, gives_back=False),
    stock=Stock(),
)


def test_it_deals():
    start = numbered_deal(FORTY_THIEVES, 1).start()
    assert [len(pile) for pile in start.piles] == [64, 0] + [0] * 8 + [4] * 10


def test_it_has_its_moves_and_refusals():
    position = layout(FORTY_THIEVES, t1="7H", t2="8S", t10="8H")
    assert after(position, "t1-t10").piles == layout(FORTY_THIEVES, t2="8S", t10="8H 7H").piles
    with pytest.raises(IllegalMoveError, match="same suit"):
        after(position, "t1-t2")


def test_hints_play_it_to_the_end():
    history = History(numbered_deal(FORTY_THIEVES, 1))
    while hint := completed(simple_hint(history)):
        history.play(hint.move)
    assert FORTY_THIEVES.cards_home(history.position) > 0
    assert history.position.won() or is_stuck(history.position)
