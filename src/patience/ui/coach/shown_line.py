"""A line that is played out on the table, to be watched. It is no part of any game."""

from patience.coaching.steps import steps_of
from patience.locales.message import Message, message
from patience.rules.position import Move, Position
from patience.ui.playing import TableMode

_MOVE_MILLISECONDS = 1100
_TURN_MILLISECONDS = 450


class ShownLine:
    """`name` is `better` or `played`. A card that the line would turn up stays unknown.

    It runs by itself through its first `length` moves, or until it is stepped by hand.
    """

    def __init__(self, name: str, start: Position, moves: list[Move], length: int, tick: int) -> None:
        self.name = name
        self._steps = steps_of(start.variant.as_seen(start), moves)
        self._made = 0
        self._runs_to = min(length, len(self._steps))
        self._moved_at = tick

    def position(self) -> Position:
        return self._steps[self._made - 1].after if self._made else self._steps[0].before

    def next_move(self) -> Move | None:
        return self._steps[self._made].move if self._made < len(self._steps) else None

    def words(self) -> Message:
        """Of the next move, or of how the line ends."""
        move, position = self.next_move(), self.position()
        if move is None:
            end = "won" if position.won() else "unseen" if self._steps[-1].ends_the_known() else "stops"
            return message("shown-line-end", line=self.name, end=end)
        words = position.variant.describe(position, move)
        return message(
            "shown-line", line=self.name, number=self._made + 1, count=len(self._steps), move=words
        )

    def due(self) -> int | None:
        if self._made >= self._runs_to:
            return None
        return self._moved_at + (_TURN_MILLISECONDS if self._steps[self._made].turns else _MOVE_MILLISECONDS)

    def run_on(self, tick: int) -> None:
        self._made += 1
        self._moved_at = tick

    def step(self, moves: int) -> None:
        self._made = min(max(self._made + moves, 0), len(self._steps))
        self._runs_to = 0


class PlaysLines(TableMode):
    """A mode that keeps its line running, while it has one and the table is in view."""

    _line: ShownLine | None = None

    def due(self) -> int | None:
        return self._line.due() if self._line and self.table.is_watched() else None

    def wake(self) -> None:
        if self._line:
            self._line.run_on(self.table.tick)
            self.table.output.say(self._line.words())
