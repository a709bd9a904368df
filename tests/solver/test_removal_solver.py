"""The removal engine's verdicts, against a search that prunes nothing."""

from collections import Counter
from zlib import crc32

import pytest

from patience.analysis.protocol import (
    HINT,
    ODDS,
    PLAY_OUT,
    SOLVE,
    UNKNOWN,
    UNWINNABLE,
    VERDICTS,
    WINNABLE,
    Limits,
    Reply,
    request,
)
from patience.analysis.solving import wins
from patience.games import sheet_named, variant_named
from patience.games.removal.neighbours import Neighbours
from patience.games.removal.pairing import Pairing
from patience.games.removal.tableaux import Columns, peaks
from patience.rules.cards import ACE, card_of
from patience.rules.deals import numbered_deal
from tests.rules.layouts import positions_along
from tests.solver.asking import COUNT_MOVES, SOLVE_UNPRUNED, ask, count_sequences, engine, verdict
from tests.solver.games import each_of
from tests.solver.removal_games import BLACK_HOLE, RELATIVES, eager_game, with_relatives


@with_relatives
def test_verdicts_are_those_of_a_search_with_no_pruning(variant):
    """Each game is taken from its end back to where the referee gives up."""
    agreed = Counter()
    for seed in range(1, 41):
        for position in list(eager_game(variant, seed))[::-4]:
            expected = verdict(SOLVE_UNPRUNED, position, positions=2_000, megabytes=1)
            if expected == UNKNOWN:
                break
            reply = ask(SOLVE, position)
            assert VERDICTS[reply.value] == expected
            assert expected == UNWINNABLE or wins(position, reply.moves())
            agreed[expected] += 1
    assert min(agreed[WINNABLE], agreed[UNWINNABLE]) >= 5


@with_relatives
def test_no_position_on_the_way_to_a_win_is_called_lost(variant):
    starts = [numbered_deal(variant, number).start() for number in range(1, 11)]
    lines = [(start, ask(SOLVE, start, positions=50_000).moves()) for start in starts]
    assert any(line for _, line in lines)
    for start, line in lines:
        for position in positions_along(start, line)[1::3]:
            assert verdict(SOLVE, position, positions=5_000) != UNWINNABLE


def test_with_no_stock_verdicts_are_those_of_a_search_with_no_pruning():
    """Careless play is soon stuck, so the positions lie one move off the way to a win."""
    agreed = Counter()
    for number in range(1, 41):
        start = numbered_deal(BLACK_HOLE, number).start()
        for position in positions_along(start, ask(SOLVE, start).moves())[24:-1:2]:
            assert ask(COUNT_MOVES, position, 2).value == count_sequences(position, 2)
            for after in map(position.after, position.legal_moves()):
                reply, expected = ask(SOLVE, after), verdict(SOLVE_UNPRUNED, after, megabytes=16)
                assert VERDICTS[reply.value] == expected
                assert wins(after, reply.moves()) == (expected == WINNABLE)
                agreed[expected] += 1
    assert min(agreed[WINNABLE], agreed[UNWINNABLE]) >= 200


@each_of(RELATIVES)
def test_a_relative_has_the_same_moves_and_a_solver_but_no_expert(variant):
    positions = list(eager_game(variant, 1))
    for position in positions[::5]:
        assert ask(COUNT_MOVES, position, 3).value == count_sequences(position, 3)
    supported = [ask(task, positions[0], positions=10).supported for task in (SOLVE, HINT, PLAY_OUT, ODDS)]
    assert supported == [True, False, False, False]


@each_of(
    [
        Pairing(sheet_named("pyramid"), peaks(1, 7, face_down=True), passes=3),
        Pairing(sheet_named("pyramid"), peaks(1, 7), passes=10),
        Neighbours(sheet_named("black-hole"), Columns(17, 3), wraps=False, first_card=card_of(ACE, "S")),
        Pairing(sheet_named("pyramid,passes=1"), Columns(7, 6), passes=1),
    ]
)
def test_what_the_model_cannot_hold_is_refused(variant):
    _, words = request(SOLVE, numbered_deal(variant, 1).start(), Limits(positions=10))
    assert not Reply(engine().ask(("removal", words))).supported


@pytest.mark.parametrize(
    ("name", "signature"), [("pyramid", 1226362604), ("tripeaks", 2021170750), ("golf", 3372390454)]
)
def test_the_signature_of_the_search(name, signature):
    """Only a change meant to alter the search may alter it."""
    replies = [ask(SOLVE, numbered_deal(variant_named(name), number).start()) for number in range(1, 41)]
    assert (
        crc32(str([(reply.value, reply.positions, reply.items) for reply in replies]).encode()) == signature
    )
