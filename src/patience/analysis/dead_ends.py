"""The proof behind "No moves left". A search that gives up proves nothing."""

from patience.analysis.jobs import Job, completed
from patience.analysis.progress import POSITION_LIMIT, seek_progress
from patience.games import progress_from
from patience.rules.position import Position


def dead_end_verdict(position: Position, limit: int) -> Job[bool | None]:
    """As `dead_end_proof`, but None if the search gives up."""
    progress = progress_from(position)
    # An unknown card fits nowhere, so the search would take a way to one for a dead end.
    if position.won() or position.unnamed() or progress.turn_is_progress() or progress.turn_shows_more():
        return False
    line = yield from seek_progress(progress, limit)
    return None if line is None else not line


def dead_end_proof(position: Position, limit: int = POSITION_LIMIT) -> Job[bool]:
    """True if no sequence of moves makes progress, however the unseen cards lie. It needs no solver."""
    return bool((yield from dead_end_verdict(position, limit)))


def is_stuck(position: Position) -> bool:
    return completed(dead_end_proof(position))
