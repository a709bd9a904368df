import json

import pytest

from harness.interpreter import MicroPython
from tests.conformance.coaching_jobs import fall_into_a_puzzle
from tests.solver.asking import engine


@pytest.fixture(scope="module")
def micropython():
    interpreter = MicroPython()
    interpreter.run("from tests.conformance.coaching_jobs import advance, fall_into_a_puzzle")
    yield interpreter
    interpreter.close()


@pytest.mark.parametrize("name", ["klondike-3", "bristol", "freecell", "golf", "pyramid"])
def test_both_interpreters_find_the_same_puzzle_and_give_the_same_lesson(micropython, name):
    micropython.run(f"job = fall_into_a_puzzle({name!r})")
    ended, value = False, None
    while not ended:
        (ended, value), _ = micropython.timed(f"advance(job, {value and engine().ask(value)})")
    assert value == json.loads(json.dumps(engine().run(fall_into_a_puzzle(name))))
