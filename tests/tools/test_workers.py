import itertools
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial

import pytest

from patience import Game, InputError, PatienceError, solve
from patience.tools import engine, workers
from patience.tools.workers import ordered_map
from tests.tools.running import ENVIRONMENT


def slow_if_even(number):
    time.sleep(0.02 * (number % 2 == 0))
    return number


def test_results_come_in_input_order():
    assert list(ordered_map(slow_if_even, range(10), 2)) == list(range(10))


def test_it_reads_only_so_far_ahead(monkeypatch):
    monkeypatch.setattr(workers, "_MOST_AHEAD", 1)
    endless = itertools.count()
    with closing(ordered_map(abs, endless, 2)) as results:
        assert list(itertools.islice(results, 20)) == list(range(20))
        assert next(endless) <= 20 + 6


def test_closing_ends_a_busy_worker():
    with closing(ordered_map(time.sleep, [0, 3600], 2)) as results:
        assert next(results) is None


def test_an_error_of_the_input_comes_after_the_results_before_it():
    results = ordered_map(abs, (Game("dover", number).number for number in (7, 0)), 2)
    assert next(results) == 7
    with pytest.raises(InputError, match="not a deal number"):
        next(results)


def test_a_workers_error_is_raised_here():
    with pytest.raises(InputError, match="Did you mean dover"):
        list(ordered_map(Game, ["dovr"], 2))


def dies_once(marker, number):
    if number == 3 and not marker.exists():
        marker.touch()
        os._exit(1)
    return number


def test_the_work_of_a_worker_that_dies_is_done_again(tmp_path):
    assert list(ordered_map(partial(dies_once, tmp_path / "died"), range(20), 2)) == list(range(20))


def test_workers_that_keep_dying_are_reported():
    with pytest.raises(PatienceError, match="ended early"):
        list(ordered_map(os._exit, [1], 2))


def test_a_script_needs_no_guard_on_its_top_level(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import patience\nprint(patience.survey('golf', 2, jobs=2, player=lambda _: None).deals)"
    )
    assert subprocess.check_output([sys.executable, script], env=ENVIRONMENT, text=True) == "2\n"


def test_ctrl_c_stops_a_search_and_leaves_the_engine_fit(monkeypatch):
    hard = Game("klondike-3", 328)
    before = solve(hard, positions=50_000)
    assert before.verdict == "unknown"
    reads = []

    def interrupting_clock():
        reads.append(0)
        if len(reads) == 2:
            signal.raise_signal(signal.SIGINT)
        return 1.0

    with monkeypatch.context() as patch:
        patch.setattr(engine.time, "perf_counter", interrupting_clock)
        with pytest.raises(KeyboardInterrupt):
            solve(hard, seconds=10**6)
    assert len(reads) == 2
    assert solve(hard, positions=50_000).positions == before.positions
