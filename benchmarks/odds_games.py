"""Positions of which it is known whether the expert went on to win, for tuning the odds and testing them."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from benchmarks.wayward import hurry
from patience.analysis.hints import self_play
from patience.play.history import History
from patience.rules.position import Position
from patience.tools.engine import Engine

MOST_CARELESS_MOVES = 60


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


def finish(engine: Engine, history: History) -> Finish:
    first = history.cursor
    for move in engine.run(self_play(history)):
        history.play(move)
    return Finish(history, first)


def careless_game(expert: Finish, random: Random) -> History:
    """A careless player takes over for a while, in the first half of the expert's game."""
    history = History(expert.history.deal)
    for move in expert.history.played()[: random.randint(0, expert.history.cursor // 2)]:
        history.play(move)
    hurry(history, random, random.randint(1, MOST_CARELESS_MOVES))
    return history
