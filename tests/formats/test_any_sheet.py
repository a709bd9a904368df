"""Files, texts, links and pickles hold any game, with any house rules."""

import json
import pickle
import random

import pytest

from patience import VARIANTS, DrawNeededError, Game, InputError
from patience.formats.standard_notation import standard_line
from patience.formats.text.boards import write_board
from patience.tools.game import history_of, position_of, table_text
from tests.conformance.sheets import random_sheet
from tests.formats.test_texts import digits_of

SHEETS = [*VARIANTS, "pyramid,passes=1", "golf,wrap=yes", *map(random_sheet, range(40))]


def cards_of(game):
    return {key: value for key, value in json.loads(game.to_json()).items() if key != "number"}


@pytest.mark.parametrize("name", SHEETS)
def test_a_deal_reads_back_from_each_form(name):
    game = Game(name, 5)
    assert cards_of(Game.from_link(Game.from_json(json.dumps(cards_of(game))).to_link())) == cards_of(game)
    assert Game.from_json(table_text(game, peek=True)).to_position() == game.to_position()
    for write in (lambda: write_board(history_of(game).deal), game.to_solvitaire):
        try:
            text = write()
        except InputError:
            continue
        assert cards_of(Game.from_json(text, name)) == cards_of(game), text


@pytest.mark.parametrize("name", SHEETS)
def test_a_game_under_way_reads_back_from_each_form(name):
    game, chance = Game(name, 6), random.Random(6)
    start = position_of(game)
    for _ in range(4):
        for _ in range(20):
            game.play(chance.choice(game.legal_moves() or [""]))
        for again in (Game.from_json(game.to_json()), Game.from_link(game.to_link())):
            assert (again.moves, again.key(), again.score) == (game.moves, game.key(), game.score)
        if start.base != 1 and not start.variant.cards_home(position_of(game)):
            continue  # No foundation shows the base rank.
        given = Game.from_json(game.to_position())
        for again in (given, Game.from_link(given.to_link()), pickle.loads(pickle.dumps(given))):
            assert (again.key(), again.legal_moves()) == (game.key(), game.legal_moves())
    if "c1" in game.pile_names:
        again = Game(name, 6)
        again.play(standard_line(start, game.moves))
        assert again.moves == game.moves


def test_a_look_alike_is_taken_only_when_it_is_named():
    board = write_board(history_of(Game("bakers-game", 617)).deal)
    assert Game.from_json(board).variant == "freecell"
    assert Game.from_json(board, "bakers-game").variant == "bakers-game"
    assert Game.from_json("game: freecell,cells=2\n" + board).variant == "freecell,cells=2"
    with pytest.raises(InputError, match="cells"):
        Game.from_json("game: freecell,cells=20\n" + board)
    assert cards_of(Game.from_json(digits_of(Game("vegas-3", 7)), "vegas-3")) == cards_of(Game("vegas-3", 7))


def test_a_board_that_fits_no_usual_game_asks_among_the_others():
    with pytest.raises(DrawNeededError) as raised:
        Game.from_json(write_board(history_of(Game("yukon", 1)).deal))
    assert {"yukon", "russian"} <= set(raised.value.choices)
