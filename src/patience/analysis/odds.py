"""The chance that following hints wins. The engine is told only the cards that the player has seen."""

from patience.analysis.dead_ends import dead_end_proof, dead_end_verdict
from patience.analysis.guesses import guesses
from patience.analysis.jobs import Job
from patience.analysis.progress import POSITION_LIMIT
from patience.analysis.protocol import AS_SHARES, HINT, HURRIED, ODDS, Limits, ask
from patience.analysis.solving import legal_part
from patience.games import progress_from
from patience.play.history import History
from patience.rules.position import TURN, Move, Position

# The engines count in ten-thousandths.
_CERTAIN = 10000
# The proof of a dead end is slow in the page, and an engine that sees better odds than these sees a way on.
_MAY_BE_STUCK = 0.2
# The positions that such a proof may take in a hurry. A larger dead end keeps the engine's odds, of nearly 0.
_QUICK_PROOF = 30


class Odds:
    """`moves` has the chance after each legal move, before any card that it shows is known.

    Only what is proved is exactly 0 or 1. In a game for money, `score` is the mean final score by hints, and
    `scores` has that after each move.
    """

    score: float | None = None
    scores: dict[Move, float] | None = None

    def __init__(self, chance: float, moves: dict[Move, float]) -> None:
        self.chance = chance
        self.moves = moves


def odds(history: History) -> Job[Odds | None]:
    """None where no engine supports the position."""
    return odds_at(history.position)


def odds_at(position: Position, hurried: bool = False) -> Job[Odds | None]:
    found = yield from _chances(position, hurried, POSITION_LIMIT)
    variant = position.variant
    shares = (yield from worths_at(position, hurried)) if found and variant.for_money else None
    if found and shares:
        found.score = variant.money_for(shares.chance)
        found.scores = {move: variant.money_for(share) for move, share in shares.moves.items()}
    return found


def worths_at(position: Position, hurried: bool = False, proof: int = POSITION_LIMIT) -> Job[Odds | None]:
    """What the expert plays for: the chance of winning, or for money, the mean share of cards at home."""
    variant = position.variant
    if position.won() or not (variant.for_money and variant.calibrated):
        return (yield from _chances(position, hurried, proof))
    found = yield from _estimates(variant.as_seen(position), position.legal_moves(), AS_SHARES)
    if found:
        found.chance = max(found.chance, variant.share_home(position))
    return found


def _chances(position: Position, hurried: bool, proof: int) -> Job[Odds | None]:
    """Unless they are hurried, a dead end may take `proof` positions to prove."""
    if position.won():
        return Odds(1.0, {})
    variant = position.variant
    seen, moves = variant.as_seen(position), position.legal_moves()
    found = yield from _estimates(seen, moves, HURRIED * hurried)
    if found is None:
        return None
    if found.chance == 0 or (
        found.chance < _MAY_BE_STUCK and (yield from _is_dead_end(seen, hurried, proof))
    ):
        return lost_odds(position)
    for move in moves:
        if variant.applied(seen, move).won():
            found.chance = found.moves[move] = 1.0
    return found


def _is_dead_end(seen: Position, hurried: bool, proof: int) -> Job[bool]:
    """The expert finds a distant way on far sooner than the long proof would, and so spares it."""
    verdict = yield from dead_end_verdict(seen, _QUICK_PROOF)
    if verdict is not None or hurried:
        return bool(verdict)
    reply = yield from ask(HINT, seen, Limits())
    progress, position = progress_from(seen), seen
    for move in legal_part(seen, reply.moves())[0]:
        if move != TURN and progress.worth(position, move):
            return False
        position = position.after(move)
    return (yield from dead_end_proof(seen, proof))


def lost_odds(position: Position) -> Odds:
    """Of a position that is proved lost, as is any that follows one."""
    return Odds(0.0, dict.fromkeys(position.legal_moves(), 0.0))


def _estimates(seen: Position, moves: list[Move], argument: int) -> Job[Odds | None]:
    return (_over_guesses if seen.unnamed() else _by_engine)(seen, moves, argument)


def _by_engine(seen: Position, moves: list[Move], argument: int) -> Job[Odds | None]:
    if not moves:
        return Odds(0.0, {})
    reply = yield from ask(ODDS, seen, Limits(), argument, moves)
    if not reply.supported:
        return None
    return Odds(reply.value / _CERTAIN, {move: item / _CERTAIN for move, item in zip(moves, reply.items)})


def _over_guesses(seen: Position, moves: list[Move], argument: int) -> Job[Odds | None]:
    """The mean of the odds that there would be once the cards in view are named."""
    each = []
    for guess in guesses(seen):
        found = yield from _by_engine(guess, guess.legal_moves(), argument)
        if found:
            each.append(found)
    if not each:
        return None
    after = {move: _estimate([found.moves.get(move, found.chance) for found in each]) for move in moves}
    return Odds(_estimate([found.chance for found in each]), after)


def _estimate(chances: list[float]) -> float:
    """Guesses prove nothing, so their mean is kept off both ends."""
    return min(max(round(sum(chances) / len(chances) * _CERTAIN), 1), _CERTAIN - 1) / _CERTAIN
