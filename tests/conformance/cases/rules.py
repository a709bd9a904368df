"""The rules against the reference deals, whose expectations come from a separately written referee."""

from harness.reference import history_of, records
from patience.analysis.dead_ends import is_stuck
from patience.formats.notation import line_text, move_text, play_all
from patience.rules.position import FINISH
from tests.conformance.sheets import RELEASED


def _solved(names=RELEASED):
    for name in names:
        for record in records(name):
            if "solution" in record:
                yield history_of(record), record["solution"].split()


def _positions():
    for name in ("positions", "more-positions", "sheet-positions"):
        yield from records(name)


def case_solutions_win():
    for history, solution in _solved(RELEASED + ("sheets",)):  # noqa: RUF005
        play_all(history, solution)
        assert history.position.won()
        yield history.position.score, history.position.count, history.played()


def case_positions_are_as_expected():
    for number, record in enumerate(_positions()):
        position = history_of(record).position
        found = {
            "won": position.won(),
            "score": position.score,
            "moves": position.count,
            "legal": sorted([move_text(position, move) for move in position.legal_moves()]),
            "stuck": "stuck" in record["expect"] and is_stuck(position),
        }
        for key, expected in record["expect"].items():
            assert found[key] == (sorted(expected) if key == "legal" else expected), (number + 1, key)
        yield found


def case_refusals():
    for record in list(_positions())[:60]:
        position = history_of(record).position
        piles = range(len(position.piles))
        variant = position.variant
        for source in piles:
            moves = [variant.move_between(position, source, target) for target in piles]
            yield [
                variant.refusal(position, move) or variant.report(position, move, position.after(move))
                for move in moves
            ]


def case_finish():
    for history, solution in _solved(RELEASED[:6]):
        line = None
        while line is None:
            play_all(history, [solution.pop(0)])
            line = history.variant.finishing_moves(history.position)
        before = history.position
        history.play(FINISH)
        cards_up = history.variant.cards_home(history.position) - history.variant.cards_home(before)
        assert history.position.won()
        assert history.position.score == before.score + 10 * cards_up
        assert history.position.count == before.count + cards_up
        yield history.cursor, line_text(before, line)


def case_undo_and_redo():
    for history, solution in _solved():
        play_all(history, solution[:70][:-1])
        end = history.position
        history.rewind(min(33, history.cursor))
        history.undo()
        yield history.position.score, list(history.position.key()), history.last_reveal()
        while history.can_redo():
            history.redo()
        assert (history.position.key(), history.position.score) == (end.key(), end.score)
