"""A game is its deal and its moves. Undo, redo and the score follow from that."""

from patience.locales.message import message
from patience.rules.deals import Deal
from patience.rules.errors import IllegalMoveError
from patience.rules.position import Move, Position

# MicroPython slows down as live objects pile up, so only one position in this many is kept.
_CHECKPOINT_SPACING = 32


class History:
    """The moves before `cursor` are played; those from it on were undone, and can be redone."""

    def __init__(self, deal: Deal) -> None:
        self.deal = deal
        self.variant = deal.variant
        self.position = deal.start()
        self.cursor = 0
        self.branches: list[int] = []  # The cursor each time that undone moves were forgotten.
        self._moves = bytearray()
        self._checkpoints = [self.position]

    def copy(self) -> "History":
        twin = History(self.deal)
        twin.position, twin.cursor, twin.branches = self.position, self.cursor, self.branches[:]
        twin._moves, twin._checkpoints = self._moves[:], self._checkpoints[:]
        return twin

    def length(self) -> int:
        """The number of moves, undone ones included."""
        return len(self._moves) // 3

    def move(self, index: int) -> Move:
        return (self._moves[3 * index], self._moves[3 * index + 1], self._moves[3 * index + 2])

    def played(self, first: int = 0) -> list[Move]:
        return [self.move(index) for index in range(first, self.cursor)]

    def position_at(self, cursor: int) -> Position:
        checkpoint = cursor // _CHECKPOINT_SPACING
        position = self._checkpoints[checkpoint]
        for index in range(checkpoint * _CHECKPOINT_SPACING, cursor):
            position = position.after(self.move(index))
        return position

    def last_reveal(self) -> int:
        """The cursor just after the last played move that showed a new card, or 0."""
        unseen = self.variant.unseen
        now = unseen(self.position)
        cursor = self.cursor - self.cursor % _CHECKPOINT_SPACING
        while cursor and unseen(self.position_at(cursor)) == now:
            cursor -= _CHECKPOINT_SPACING
        position = self.position_at(cursor)
        while unseen(position) > now:
            position = position.after(self.move(cursor))
            cursor += 1
        return cursor

    def play(self, move: Move) -> None:
        """Makes a move. Unless it is the one that redo would make, the undone moves are forgotten."""
        self.record(move, self.position.after(move))

    def record(self, move: Move, after: Position) -> None:
        """As `play`, for a move whose outcome the rules have given already."""
        self.position = after
        if self.can_redo():
            if move == self.move(self.cursor):
                self.cursor += 1
                return
            self.branches.append(self.cursor)
            self._moves[3 * self.cursor :] = b""
            del self._checkpoints[self.cursor // _CHECKPOINT_SPACING + 1 :]
        self.cursor += 1
        self._moves.extend(bytes(move))
        if self.cursor % _CHECKPOINT_SPACING == 0:
            self._checkpoints.append(self.position)

    def can_undo(self) -> bool:
        return self.cursor > 0 and not self.position.won()

    def can_redo(self) -> bool:
        return 3 * self.cursor < len(self._moves)

    def undo(self) -> None:
        self.rewind(self.cursor - 1)

    def rewind(self, cursor: int) -> None:
        """Undoes every move from `cursor` on."""
        if self.position.won():
            raise IllegalMoveError(message("win-is-final"))
        if not 0 <= cursor <= self.cursor:
            raise IllegalMoveError(message("nothing-to-undo"))
        self.position = self.position_at(cursor)
        self.cursor = cursor

    def redo(self) -> None:
        if not self.can_redo():
            raise IllegalMoveError(message("nothing-to-redo"))
        self.play(self.move(self.cursor))
