"""Searches for puzzles that no list has. They take seconds, so they begin before the player asks."""

from patience.coaching.fresh_puzzles import daily_puzzle, fresh_puzzle, listed_puzzles
from patience.coaching.puzzles import Puzzle
from patience.rules.position import Variant
from patience.ui.puzzles.schedule import Level
from patience.ui.puzzles.task import DAILY, Source
from patience.ui.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from patience.analysis.jobs import Job

_AHEAD = "puzzle-ahead"


class Search:
    """One job can take it over from another that was cancelled."""

    def __init__(self, wanted: tuple[str, str], job: "Job[Puzzle | None]") -> None:
        self.wanted = wanted
        self.found: Puzzle | None = None
        self._job: "Job[Puzzle | None] | None" = job
        self._request: "Any" = None

    def run(self, goes_on: "Callable[[], bool]" = lambda: True) -> "Job[Puzzle | None]":
        while self._job and goes_on():
            words = yield self._request
            try:
                self._request = self._job.send(words)
            except StopIteration as stop:
                self._job, self.found = None, stop.value
        return self.found


def search_ahead(table: Table, variant: Variant, source: Source, goes_on: "Callable[[], bool]") -> None:
    table.jobs.start(_AHEAD, _search(table, variant, source).run(goes_on), lambda _: None)


def take_search(table: Table, variant: Variant, source: Source) -> "Job[Puzzle | None]":
    table.jobs.cancel(_AHEAD)
    search = _search(table, variant, source)
    del table.puzzle_searches[source.kind]
    return search.run()


def is_at_hand(table: Table, variant: Variant, source: Source) -> bool:
    """Whether a fresh puzzle would come at once."""
    met = Level(table.records, variant.name).met
    listed = [each for each in listed_puzzles(variant) if source.detail in ("", each.theme)]
    search = _under_way(table, variant, source)
    return any(each.number not in met for each in listed) or bool(search and search.found)


def _under_way(table: Table, variant: Variant, source: Source) -> Search | None:
    search = table.puzzle_searches.get(source.kind)
    return search if isinstance(search, Search) and search.wanted == (variant.name, source.detail) else None


def _search(table: Table, variant: Variant, source: Source) -> Search:
    search = _under_way(table, variant, source)
    if search:
        return search
    if source.kind == DAILY:
        job = daily_puzzle(variant, source.detail)
    else:
        level = Level(table.records, variant.name)
        job = fresh_puzzle(
            variant, source.detail or None, level.difficulty(), level.met, table.random_number()
        )
    search = table.puzzle_searches[source.kind] = Search((variant.name, source.detail), job)
    return search
