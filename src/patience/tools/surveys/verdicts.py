"""The survey that solves each deal."""

import math
from collections import Counter
from collections.abc import Callable
from functools import cache, partial

from patience.analysis.protocol import UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE, Limits
from patience.analysis.solving import solve, wins
from patience.games import variant_named
from patience.rules.deals import numbered_deal
from patience.rules.errors import InputError
from patience.rules.position import Move, Position
from patience.tools.analysis import thread_engine
from patience.tools.surveys.log import Record, Solved
from patience.tools.surveys.results import Survey


class Verdicts:
    """Counts each deal once, in a byte, however many joined files hold it."""

    def __init__(self, variant: str, numbers: range, limits: Limits) -> None:
        self.work: Callable[[list[int]], list[Record]] = partial(_solved, variant, limits)
        self._variant, self._first, self._limits = variant, numbers.start, limits
        self._marks = bytearray(len(numbers))
        self._counts: Counter[str] = Counter()

    def lacks(self, number: int) -> bool:
        return not self._marks[number - self._first]

    def add(self, record: Record) -> None:
        if not isinstance(record, Solved) or not self._settles(record):
            return
        index = record.number - self._first
        if self._marks[index]:
            earlier = VERDICTS[self._marks[index] - 1]
            if record.verdict in (earlier, UNKNOWN):
                return
            if earlier != UNKNOWN:
                raise InputError(f"The results call deal {record.number} both winnable and unwinnable")
            self._counts[earlier] -= 1
        self._marks[index] = 1 + VERDICTS.index(record.verdict)
        self._counts[record.verdict] += 1

    def result(self) -> Survey:
        counts = self._counts
        return Survey(self._variant, self._first, counts[WINNABLE], counts[UNWINNABLE], counts[UNKNOWN])

    def _settles(self, record: Solved) -> bool:
        """An unknown deal is tried again when a limit has been raised."""
        return record.verdict != UNKNOWN or (
            record.limit_ms >= self._limits.milliseconds
            and (record.limit_positions or math.inf) >= (self._limits.positions or math.inf)
        )


@cache
def _check_of(name: str) -> Callable[[Position, list[Move]], bool]:
    return variant_named(name).quick_check() or wins


def _solved(name: str, limits: Limits, numbers: list[int]) -> list[Record]:
    variant, check = variant_named(name), _check_of(name)
    jobs = [solve(numbered_deal(variant, number).start(), limits, False, check) for number in numbers]
    spent = (limits.milliseconds, limits.positions)
    return [
        Solved(name, number, answer.verdict, answer.positions, answer.microseconds / 1000, *spent)
        for number, answer in zip(numbers, thread_engine().run_all(jobs), strict=True)
    ]
