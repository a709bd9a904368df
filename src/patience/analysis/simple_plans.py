"""Plans that need no solver: the nearest progress.

docs/internals/hints.md explains why following them cannot loop.
"""

from patience.analysis.progress import POSITION_LIMIT, seek_progress
from patience.rules.position import TURN, Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.analysis.jobs import Job

# How far to look while a turn of the stock would show a new card.
_NEARBY_POSITIONS = 40
# Plans are retraced over the last one to two strides of moves, at most.
_STRIDE = 32


def kept_plan(
    start: Position, since: list[Move], plan_from: "Callable[[Position], Job[list[Move]]]"
) -> "Job[list[Move]]":
    """The rest of the plan that the player is on, after the moves `since`, none of which showed a card."""
    first = max(0, len(since) // _STRIDE - 1) * _STRIDE
    position = start
    for played, move in enumerate(since, 1):
        firm = played > first and move != TURN and _is_firm(position, move)
        position = position.after(move)
        if firm or played == first:
            start, first = position, played
        if played % 8 == 0:
            yield None
    fresh = yield from plan_from(position)
    # With no plan, or only turns before its last move, there is nothing to keep to.
    if all(move == TURN for move in fresh[:-1]):
        return fresh
    plan: list[Move] = []
    for move in since[first:]:
        plan = plan or (yield from plan_from(start))
        plan = plan[1:] if plan[:1] == [move] else []
        start = start.after(move)
        yield None
    return plan or fresh


def simple_plan(position: Position) -> "Job[list[Move]]":
    """Progress, and more of it until the last move is firm, with any loop cut out.

    A card sent up is progress, but the next progress may begin by taking it down again.
    """
    keys = [position.key()]
    plan: list[Move] = []
    firm = False
    while not (firm or position.won()):
        progress = position.variant.progress(position)
        shows_more = progress.turn_shows_more()
        line = yield from seek_progress(
            progress, _NEARBY_POSITIONS if shows_more else POSITION_LIMIT, not shows_more
        )
        if not line:
            return plan + [TURN] * shows_more
        yield None
        for index, move in enumerate(line, 1):
            firm = index == len(line) and _is_firm(position, move)
            position = position.after(move)
            plan.append(move)
            if position.key() in keys:
                del plan[keys.index(position.key()) :]
                del keys[len(plan) :]
            keys.append(position.key())
    return plan


def _is_firm(position: Position, move: Move) -> bool:
    """Whether the move cannot be reversed, so that no earlier position can come again."""
    after, back = position.after(move), (move[1], move[0], move[2])
    return not after.allows(back) or after.after(back).key() != position.key()
