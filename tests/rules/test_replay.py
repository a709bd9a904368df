"""The quick check of solutions agrees with the rules."""

import random

import pytest

from patience import Game, solve
from patience.analysis.solving import legal_part, wins
from patience.formats.notation import parse_move
from patience.games import variant_named
from patience.rules.deals import numbered_deal
from patience.tools.game import position_of
from tests.conformance.sheets import SAMPLED, random_sheet

NAMES = [name for name in [*SAMPLED, *map(random_sheet, range(30))] if variant_named(name).quick_check()]


@pytest.mark.parametrize("name", NAMES)
def test_it_allows_the_lines_that_the_rules_do_and_ends_where_they_do(name, monkeypatch):
    variant, chance = variant_named(name), random.Random(name)
    check, ends, tried = variant.quick_check(), [], []
    monkeypatch.setattr(variant, "won", ends.append)  # So a line that is legal to its end gives None.
    for number in [1, 2, 3] * 8:
        start = position = numbered_deal(variant, number).start()
        line = []
        while len(line) < 40 and (moves := variant.moves(position)):
            line.append(chance.choice(moves))
            position = variant.applied(position, line[-1])
        tried += line
        for candidate in [line] + [[*line[:at], chance.choice(tried)] for at in range(0, len(line), 4)]:
            legal, end = legal_part(start, candidate)
            assert (check(start, candidate) is None) == (legal == candidate)
            assert legal != candidate or ends[-1].key() == end.key()
        assert check(start, [(200, 0, 1)]) is False


@pytest.mark.parametrize("name", ["freecell", "klondike-3"])
def test_a_solution_wins_only_if_it_is_whole(name):
    game, check = Game(name, 7), variant_named(name).quick_check()
    start = position = position_of(game)
    line = []
    for word in solve(game).moves:
        line.append(parse_move(position, word))
        position = position.after(line[-1])
    assert check(start, line)
    for at in range(len(line)):
        assert check(start, line[:at] + line[at + 1 :]) == wins(start, line[:at] + line[at + 1 :])
