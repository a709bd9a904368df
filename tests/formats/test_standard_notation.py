"""FreeCell's standard notation."""

import json

import pytest

import patience
from patience import Game, IllegalMoveError, InputError
from patience.formats.standard_notation import standard_line
from patience.tools.game import position_of
from tests.formats.test_read_or_refused import INPUTS


@pytest.mark.parametrize("number", range(1, 21))
def test_a_solution_reads_back_in_a_call_a_file_a_text_and_a_link(number):
    game = Game("freecell", number)
    moves, fields, table = patience.solve(game).moves, json.loads(game.to_json()), str(game)
    words = standard_line(position_of(game), moves)
    assert "-" not in "".join(words)
    game.play(" ".join(words).upper())
    assert game.moves == moves
    assert Game.from_json(json.dumps({**fields, "moves": words})).moves == moves
    assert Game.from_json(f"{table}\nMoves:\n" + "\n".join(words)).moves == moves
    assert Game.from_link(f"#freecell/{number}/" + ",".join(words)).moves == moves


def test_the_convention_is_named():
    assert "as catalogues write" in Game.from_file(INPUTS / "freecell-notation-auto.json").notes[0]
    assert Game.from_link("#freecell/1/1a,1b").notes == []


def test_a_fault_names_the_move_as_it_was_written():
    fields = json.loads((INPUTS / "freecell-notation-auto.json").read_text())
    words = fields["moves"].split()
    with pytest.raises(IllegalMoveError, match=r"^move 21, 44: "):
        Game.from_json(json.dumps({**fields, "moves": [*words[:20], "44"]}))
    with pytest.raises(InputError, match=r"^move 2, 9a: "):
        Game("freecell", 1).play("1a 9a")
    with pytest.raises(InputError, match="A move is s"):
        Game("dover", 1).play("12")
    with pytest.raises(InputError, match="cut short"):
        Game.from_link("#freecell/1/12")
