"""Estimates the share of winnable deals by solving a range of them."""

import math
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial

from patience.analysis.protocol import UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE, Limits
from patience.rules.deals import LAST_DEAL_NUMBER
from patience.rules.errors import InputError
from patience.tools.analysis import DEFAULT_MEGABYTES, checked_limits, solve
from patience.tools.game import Game
from patience.tools.reading import named_variant
from patience.tools.sources import FilePath
from patience.tools.survey_log import Record, SurveyLog

MOST_DEALS = 100_000_000
MOST_JOBS = 1024

_Z_95 = 1.959963984540054


@dataclass(frozen=True)
class Survey:
    variant: str
    first: int
    winnable: int
    unwinnable: int
    unknown: int

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Unknown deals count as losses at its low end, and wins at its high end."""
        return _lower_bound(self.winnable, self.deals), 1 - _lower_bound(self.unwinnable, self.deals)


def survey(
    variant: str,
    deals: int,
    *,
    first: int = 1,
    seconds: float | None = None,
    positions: int | None = None,
    megabytes: int = DEFAULT_MEGABYTES,
    jobs: int | None = None,
    out: FilePath | None = None,
    progress: Callable[[Survey], None] | None = None,
) -> Survey:
    """Solves `deals` deals from number `first`, with `solve`'s limits, in `jobs` processes (one a core).

    Each result is added to the file `out`, and those already there are not solved again.
    `progress` is given the count so far, at the start and after each deal.
    """
    # Imported late, to keep `import patience` quick.
    from patience.tools.workers import core_count, ordered_map

    name = named_variant(variant).name
    limits = checked_limits(seconds, positions, megabytes)
    numbers = checked_range(first, deals)
    if jobs is not None and not 1 <= jobs <= MOST_JOBS:
        raise InputError(f"The number of jobs is from 1 to {MOST_JOBS}, not {jobs}")
    tally = _Tally(name, numbers)
    with ExitStack() as stack:
        log = None if out is None else stack.enter_context(closing(SurveyLog(out)))
        for record in log.records() if log else ():
            if record.game == name and record.number in numbers and _settles(record, limits):
                tally.add(record)
        if progress:
            progress(tally.survey())
        solve_deal = partial(_solve_deal, name, seconds, positions, megabytes)
        results = ordered_map(solve_deal, filter(tally.lacks, numbers), jobs or core_count())
        for record in stack.enter_context(closing(results)):
            if log:
                log.add(record)
            tally.add(record)
            if progress:
                progress(tally.survey())
    return tally.survey()


def checked_range(first: int, deals: int) -> range:
    if not 1 <= deals <= MOST_DEALS:
        raise InputError(f"A survey takes from 1 to {MOST_DEALS:,} deals, not {deals}")
    if not 1 <= first <= LAST_DEAL_NUMBER + 1 - deals:
        raise InputError(f"A survey's deal numbers must lie from 1 to {LAST_DEAL_NUMBER}")
    return range(first, first + deals)


class _Tally:
    """Counts each deal once, in a byte, however many joined files hold it."""

    def __init__(self, variant: str, numbers: range) -> None:
        self._variant = variant
        self._first = numbers.start
        self._marks = bytearray(len(numbers))
        self._counts: Counter[str] = Counter()

    def lacks(self, number: int) -> bool:
        return not self._marks[number - self._first]

    def add(self, record: Record) -> None:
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

    def survey(self) -> Survey:
        counts = self._counts
        return Survey(self._variant, self._first, counts[WINNABLE], counts[UNWINNABLE], counts[UNKNOWN])


def _settles(record: Record, limits: Limits) -> bool:
    """An unknown deal is tried again when a limit has been raised."""
    return record.verdict != UNKNOWN or (
        record.limit_ms >= limits.milliseconds
        and (record.limit_positions or math.inf) >= (limits.positions or math.inf)
    )


def _solve_deal(
    name: str, seconds: float | None, positions: int | None, megabytes: int, number: int
) -> Record:
    limits = checked_limits(seconds, positions, megabytes)
    found = solve(Game(name, number), seconds=seconds, positions=positions, megabytes=megabytes)
    return Record(
        name,
        number,
        found.verdict,
        found.positions,
        found.milliseconds,
        limits.milliseconds,
        limits.positions,
    )


def _lower_bound(successes: int, trials: int) -> float:
    if not successes:
        return 0.0
    spread = _Z_95 * math.sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    return (successes + _Z_95**2 / 2 - spread) / (trials + _Z_95**2)
