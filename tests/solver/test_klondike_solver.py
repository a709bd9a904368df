import itertools
import random
from collections import Counter

import pytest

from patience.analysis.protocol import SOLVE, UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE
from patience.analysis.solving import wins
from patience.games import variant_named
from patience.rules.deals import numbered_deal
from patience.rules.position import Position
from tests.rules.layouts import positions_along
from tests.solver.asking import SOLVE_UNPRUNED, ask, verdict
from tests.solver.games import KLONDIKE_1, KLONDIKE_3, each_draw
from tests.solver.klondike_games import endgame, neighbour

ENDGAMES = 2000


def referee(position):
    return verdict(SOLVE_UNPRUNED, position, positions=800, megabytes=1)


def borderline_endgames(variant):
    """Yields positions with the referee's verdicts. Each is one exchange of cards away from a lost one."""
    chance = random.Random(variant.name)
    while True:
        lost = endgame(variant, chance)
        if verdict(SOLVE, lost) != UNWINNABLE or referee(lost) == UNKNOWN:
            continue
        for _ in range(25):
            position = neighbour(lost, chance)
            if (expected := referee(position)) != UNKNOWN:
                yield position, expected
            if expected == UNWINNABLE:
                lost = position


def with_no_way_back(position):
    return Position(variant_named(f"{position.variant.name},back=no"), position.piles)


@each_draw
def test_verdicts_match_a_search_with_no_pruning(variant):
    seen = Counter()
    for position, expected in itertools.islice(borderline_endgames(variant), ENDGAMES):
        reply = ask(SOLVE, position)
        assert VERDICTS[reply.value] == expected, position.piles
        seen[expected] += 1
        stock, waste = position.piles[:2]
        seen["stock out of step", expected] += bool(stock) and len(waste) % 3 > 0
        if expected == WINNABLE:
            assert wins(position, reply.moves())
            stricter = verdict(SOLVE, with_no_way_back(position), positions=5000)
            seen["a card must come back"] += stricter == UNWINNABLE
    assert len(seen) == 5
    assert min(seen.values()) >= 50
    assert min(seen[WINNABLE], seen[UNWINNABLE]) >= ENDGAMES // 6


@each_draw
def test_no_position_on_the_way_to_a_hard_win_is_called_lost(variant):
    """Only long searches turn to the easier games, and endgames are too small for that."""
    starts = [numbered_deal(variant, number).start() for number in range(1, 151)]
    solved = [(start, ask(SOLVE, start, positions=5000)) for start in starts]
    hard = [(start, reply.moves()) for start, reply in solved if reply.moves() and reply.positions > 100]
    assert len(hard) >= 5
    for start, moves in hard[:8]:
        for position in positions_along(start, moves[:30]):
            assert verdict(SOLVE, position, positions=5000) != UNWINNABLE, position.piles


@pytest.mark.parametrize("number", [1104, 805])
def test_a_full_table_slows_the_search_but_keeps_its_verdict(number):
    start = numbered_deal(KLONDIKE_3, number).start()
    roomy, cramped = (ask(SOLVE, start, positions=2_000_000, megabytes=size) for size in (64, 1))
    assert VERDICTS[cramped.value] == VERDICTS[roomy.value] != UNKNOWN
    assert cramped.positions > roomy.positions


@pytest.mark.parametrize(
    ("variant", "signature"), [(KLONDIKE_1, (92, 6806, 10632)), (KLONDIKE_3, (87, 69699, 9238))]
)
def test_the_signature_of_the_search(variant, signature):
    """Wins, positions and moves over 100 deals. Only a change meant to alter the search may alter them."""
    replies = [ask(SOLVE, numbered_deal(variant, number).start()) for number in range(1, 101)]
    lengths = [len(reply.moves()) for reply in replies if reply.moves()]
    assert (len(lengths), sum(reply.positions for reply in replies), sum(lengths)) == signature
