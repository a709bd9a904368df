"""Positions of which it is known whether the expert went on to win, for tuning the odds and testing them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

from harness.wayward import hurry
from patience.analysis.hints import self_play
from patience.analysis.odds import odds
from patience.coaching.review import replayed
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.position import Position
from patience.tools.engine import Engine

MOST_CARELESS_MOVES = 60
MOST_LOOKS = 30  # At the odds of a careless game, which may never end.


def moves_between_positions(game: str) -> int:
    """Of those that are given odds. The games of removal are short."""
    return 6 if variant_named(game).listing.family == "removal" else 20


def tenth_of(chance: float) -> int:
    return min(9, int(chance * 10))


class Finish(NamedTuple):
    """The expert played the history's moves from `first` on."""

    history: History
    first: int

    def positions(self, every: int) -> Iterator[Position]:
        for cursor in range(self.first, self.history.cursor + 1, every):
            position = self.history.position_at(cursor)
            if not position.won():
                yield position

    @property
    def won(self) -> bool:
        return self.history.position.won()


Games = Callable[[Engine, str, int], Iterator[Finish]]


def finish(engine: Engine, history: History) -> Finish:
    first = history.cursor
    for move in engine.run(self_play(history)):
        history.play(move)
    return Finish(history, first)


def usual_games(engine: Engine, game: str, number: int) -> Iterator[Finish]:
    """The expert's game of a deal, and one in whose first half a careless player took over for a while."""
    expert = finish(engine, History(numbered_deal(variant_named(game), number)))
    yield expert
    random = Random(number)
    history = replayed(expert.history, random.randint(0, expert.history.cursor // 2))
    hurry(history, random, random.randint(1, MOST_CARELESS_MOVES))
    yield finish(engine, history)


def doubtful_games(engine: Engine, game: str, number: int) -> Iterator[Finish]:
    """A careless player plays a deal, and the expert takes over where the odds first reach each middle tenth.

    In many games such odds are otherwise too rare to measure. The choice is made before the result is known,
    so it leaves each tenth's test fair.
    """
    history, random = History(numbered_deal(variant_named(game), number)), Random(number)
    wanted = set(range(1, 9))
    for _ in range(MOST_LOOKS):
        hurry(history, random, moves_between_positions(game) // 2)
        found = engine.run(odds(history))
        tenth = tenth_of(found.chance) if found else 0
        if tenth in wanted:
            wanted.remove(tenth)
            yield finish(engine, replayed(history, history.cursor))
        if tenth == 0 or history.position.won():
            return
