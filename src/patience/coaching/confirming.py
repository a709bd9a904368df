"""A deeper look at a mistake than the review's: the expert plays on, with the unseen cards dealt afresh."""

from patience.analysis.guesses import dealt_afresh
from patience.analysis.hints import expert_hint
from patience.analysis.odds import odds
from patience.coaching.judging import BLUNDER, Judgement
from patience.coaching.reasons.lines import game_from
from patience.games import placement_of
from patience.rules.deals import shuffled
from patience.rules.position import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.analysis.jobs import Job

# After each round of this many deals, the mean loss must be at least the round's figure.
_DEALS_A_ROUND = 4
_LEAST_MEANS = (BLUNDER / 3, 2 * BLUNDER / 3, BLUNDER)
# How many of the expert's plans are played after each line. Most end with a new card.
_PLANS = 2


def is_confirmed(position: Position, judgement: Judgement) -> "Job[bool]":
    """Whether a blunder in this position is proved, or still looks like one a few cards later."""
    fault, seen = judgement.fault, position.variant.as_seen(position)
    if fault is None or (judgement.best, judgement.after) == (1, 0):
        return fault is not None
    total, count = 0.0, 0
    for least in _LEAST_MEANS:
        for _ in range(_DEALS_A_ROUND):
            dealt = dealt_afresh(seen, shuffled(placement_of(seen.variant).unplaced(seen.piles), count))
            total += yield from _chance_later(dealt, fault.line)
            total -= yield from _chance_later(dealt, fault.played_line)
            count += 1
            if seen.is_known():
                return total >= BLUNDER
        if total < least * count:
            return False
    return True


def _chance_later(position: Position, line: list[Move]) -> "Job[float]":
    game = game_from(position)
    for move in line:
        game.play(move)
    for _ in range(_PLANS):
        hint = yield from expert_hint(game)
        for move in hint.plan if hint else ():
            game.play(move)
    found = yield from odds(game)
    return found.chance if found else 0.0
