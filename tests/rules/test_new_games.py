"""A new game is one line and its name: the rules, the hints, the saves and the table all follow."""

import pytest

from patience import games
from patience.analysis.dead_ends import is_stuck
from patience.analysis.hints import simple_hint
from patience.analysis.jobs import completed
from patience.formats import names
from patience.games.keys import COLUMNS
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.sheet import Listing
from tests.conformance.cases.sheets import SIZES, laid_out, outlasts_its_forms

RULES = "klondike-1,build=any,empty=any,passes=1"
HOUSE_KEY = games.sheet_named(RULES).key


@pytest.fixture
def variant(monkeypatch):
    listing = Listing(len(games.GAMES) + 1, "easy-going", "klondike", COLUMNS, RULES)
    listed = (*games.GAMES, listing)
    for module in (games, names):
        monkeypatch.setattr(module, "GAMES", listed)
        monkeypatch.setattr(module, "NAMES", tuple(game.name for game in listed))
    monkeypatch.setattr(games, "_sheets", {})
    monkeypatch.setattr(games, "_variants", {})
    return names.read_variant("Easy Going")


def test_it_takes_over_the_name_and_the_records_of_its_house_rules(variant):
    assert (names.read_variant(RULES).name, variant.key) == ("easy-going", HOUSE_KEY)
    assert variant.title == {"id": "game-easy-going"}


def test_it_is_played_by_hints_saved_and_laid_out(variant):
    history = History(numbered_deal(variant, 1))
    while hint := completed(simple_hint(history)):
        history.play(hint.move)
    assert history.position.won() or is_stuck(history.position)
    outlasts_its_forms(history)
    assert len(list(laid_out(history.position))) == len(SIZES)
