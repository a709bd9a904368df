"""The chance that following hints wins. The engine is told only the cards that the player has seen."""

from patience.analysis.dead_ends import dead_end_proof
from patience.analysis.progress import POSITION_LIMIT
from patience.analysis.protocol import ODDS, Limits, ask
from patience.play.history import History
from patience.rules.position import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.analysis.jobs import Job

# The engines count in ten-thousandths.
_CERTAIN = 10000
# The proof of a dead end is slow in the page, and an engine that sees better odds than these sees a way on.
_MAY_BE_STUCK = 2000
# The positions that such a proof may take in a hurry. A larger dead end keeps the engine's odds, of nearly 0.
_QUICK_PROOF = 30


class Odds:
    """`moves` has the chance after each legal move, before any card that it shows is known.

    Only what is proved is exactly 0 or 1.
    """

    def __init__(self, chance: float, moves: dict[Move, float]) -> None:
        self.chance = chance
        self.moves = moves


def odds(history: History) -> "Job[Odds | None]":
    """None where no engine supports the position."""
    return odds_at(history.position)


def odds_at(position: Position, hurried: bool = False) -> "Job[Odds | None]":
    moves = position.legal_moves()
    if not moves:
        return Odds(float(position.won()), {})
    variant = position.variant
    seen = variant.as_seen(position)
    reply = yield from ask(ODDS, seen, Limits(), moves=moves)
    if not reply.supported:
        return None
    limit = _QUICK_PROOF if hurried else POSITION_LIMIT
    if reply.value == 0 or (reply.value < _MAY_BE_STUCK and (yield from dead_end_proof(seen, limit))):
        return Odds(0.0, dict.fromkeys(moves, 0.0))
    after = {move: reply.items[index] / _CERTAIN for index, move in enumerate(moves)}
    winning = [move for move in moves if variant.applied(seen, move).won()]
    after.update(dict.fromkeys(winning, 1.0))
    return Odds(1.0 if winning else reply.value / _CERTAIN, after)
