"""Judges each move of a game by the chance of winning that it gave away, from the seen cards alone."""

from patience.analysis.hints import Hint, expert_hint
from patience.analysis.odds import Odds, lost_odds, odds, odds_at
from patience.play.history import History
from patience.rules.position import Move, Position

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.analysis.jobs import Job

# Each mark, and the least loss that earns it.
MARKS = (("blunder", 0.15), ("mistake", 0.10), ("inaccuracy", 0.05))

# The odds cannot tell moves this close apart, and over a long game such losses would add up.
_NOISE = 0.01
_NOTABLE_LUCK = 0.10
_DIGITS = 4


def mark_of(loss: float) -> str | None:
    return next((mark for mark, least in MARKS if loss >= least), None)


class Judgement:
    """Of a move, by the chance that it leaves, with any card that it shows still unknown.

    The measure is `best`, the chance that Hint's move leaves, so nothing as good has a `loss`. A marked move
    has the hint as `better`. `afters` are one or two estimates, of which the last is the closer.
    """

    def __init__(self, move: Move, best: float, afters: list[float], hint: Hint | None) -> None:
        self.move = move
        self.best = best
        self.after = afters[-1]
        loss = round(best - max(afters), _DIGITS)  # The player has the benefit of any doubt.
        self.loss = loss if loss >= _NOISE else 0.0
        self.mark = mark_of(self.loss)
        self.better = hint if self.mark else None


class Review:
    """Of the moves that `history` has played. Its lists grow as `analyse` runs.

    `chances` has the start, and the position after each move of `judged`.
    """

    def __init__(self, history: History) -> None:
        self.history = history
        self.length = history.cursor
        self.chances: list[float] = []
        self.judged: list[Judgement] = []
        self._shows_card: list[bool] = []

    def analyse(self, on_judged: "Callable[[int, Position], None]" = lambda *_: None) -> "Job[bool]":
        """Goes on from where it was left. False if no engine gives the odds.

        `on_judged` is told each move's index, and the position before it.
        """
        game = replayed(self.history, len(self.judged))
        found = yield from odds(game)
        if found and not self.chances:
            self.chances.append(found.chance)
        while found and game.cursor < self.length:
            before, move = game.position, self.history.move(game.cursor)
            after = before.after(move)
            hurried = game.cursor + 1 < self.length
            following = lost_odds(after) if found.chance == 0 else (yield from odds_at(after, hurried))
            if following:
                afters = yield from _looks_at(before, move, found, following)
                self.judged.append((yield from _judge(game, move, found, afters)))
                game.record(move, after)
                self.chances.append(following.chance)
                self._shows_card.append(_shows_card(before, after))
                on_judged(game.cursor - 1, before)
            found = following
        return found is not None

    def is_complete(self) -> bool:
        return len(self.chances) > self.length

    def given_away(self) -> float:
        return round(sum([judgement.loss for judgement in self.judged], 0.0), _DIGITS)

    def luck(self) -> float:
        """All the change in the chance that the moves' losses do not explain."""
        return round(self.chances[-1] - self.chances[0] + self.given_away(), _DIGITS)

    def had_luck(self) -> bool:
        """Whether any card turned up. If not, `luck` is only the error of the odds."""
        return any(self._shows_card)

    def luck_at(self, index: int) -> str | None:
        """`good-luck` or `bad-luck`, if a card that this move showed changed the chance notably."""
        swing = round(self.chances[index + 1] - self.judged[index].after, _DIGITS)
        if not self._shows_card[index] or abs(swing) < _NOTABLE_LUCK:
            return None
        return "good-luck" if swing > 0 else "bad-luck"

    def kind_at(self, index: int) -> str | None:
        """What makes this move a key moment, if anything: its mark, or else its luck."""
        return self.judged[index].mark or self.luck_at(index)


def judge(history: History, move: Move) -> "Job[Judgement | None]":
    """Of a move that is legal in the history's position. None if no engine gives the odds."""
    found = yield from odds(history)
    if found is None:
        return None
    return (yield from _judge(history, move, found, (yield from _looks_at(history.position, move, found))))


def replayed(history: History, cursor: int) -> History:
    """A history of its own, of the first `cursor` moves."""
    game = History(history.deal)
    for index in range(cursor):
        game.play(history.move(index))
    return game


def _judge(history: History, move: Move, found: Odds, afters: list[float]) -> "Job[Judgement]":
    # A hint takes longer than the odds, and most moves need none.
    hint = (yield from expert_hint(history)) if found.chance - max(afters) >= _NOISE else None
    bests = (yield from _looks_at(history.position, hint.move, found)) if hint else afters
    return Judgement(move, min(bests), afters, hint)


def _looks_at(
    position: Position, move: Move, found: Odds, following: Odds | None = None
) -> "Job[list[float]]":
    """The chance after a move, and unless it shows a card, the odds of the next position: `following`."""
    chances = [_chance_after(position, move, found)]
    after = position.after(move)
    if not _shows_card(position, after):
        following = following or (yield from odds_at(after, hurried=True))
        chances += [following.chance] if following else []
    return chances


def _shows_card(before: Position, after: Position) -> bool:
    return before.variant.unseen(after) < before.variant.unseen(before)


def _chance_after(position: Position, move: Move, found: Odds) -> float:
    """The odds list only the leftmost of like targets, and neither `finish` nor a shift between those."""
    source, target, count = move
    if count and position.variant.parts[target].interchangeable:
        move = position.variant.move_to_part(position, source, position.variant.parts[target]) or move
    return found.moves.get(move, found.chance)
