"""Requests to the built solver, for any engine's tests. The test tasks go to a build of their own."""

from functools import cache, partial

from builder.solver import build_engine
from patience.analysis.protocol import VERDICTS, Limits, Reply, request
from patience.tools.engine import Engine

# As in solver/testing/test_tasks.h.
COUNT_MOVES, SOLVE_UNPRUNED = TEST_TASKS = (100, 101)


def fresh_engine(task=None):
    return Engine(partial(build_engine, testing=True)) if task in TEST_TASKS else Engine()


@cache
def _engine(testing):
    return fresh_engine(COUNT_MOVES if testing else None)


def engine(task=None):
    return _engine(task in TEST_TASKS)


def ask(task, position, argument=0, **limits):
    return Reply(engine(task).ask(request(task, position, Limits(**limits), argument)))


def verdict(task, position, **limits):
    return VERDICTS[ask(task, position, **limits).value]


def count_sequences(position, depth):
    """What COUNT_MOVES should give, by the Python rules."""
    moves = position.legal_moves()
    if depth == 1:
        return len(moves)
    return sum(count_sequences(position.after(move), depth - 1) for move in moves)
