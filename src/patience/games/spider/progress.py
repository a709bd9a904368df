"""Progress in Spider: a card turned up, a run finished, or the stock dealt."""

from patience.games.spider.piles import ends_in_whole_run
from patience.rules.cards import FACE_DOWN
from patience.rules.position import TURN, Move, Position
from patience.rules.progress import Progress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from patience.games.parts.building import BuildingGame

_TURNED_UP, _RUN_FINISHED = 1, 2


class SpiderProgress(Progress):
    def __init__(self, game: "BuildingGame", start: Position) -> None:
        super().__init__(start)
        self._columns = game.tableau.piles[0]

    def worth(self, position: Position, move: Move) -> int:
        source, target, count = move
        cards = position.piles[source]
        if ends_in_whole_run(position.piles[target] + cards[-count:]) or ends_in_whole_run(cards[:-count]):
            return _RUN_FINISHED
        return _TURNED_UP if count < len(cards) and cards[-count - 1] >= FACE_DOWN else 0

    def by_turning(self, position: Position) -> list[Move]:
        return [TURN] if position.allows(TURN) else []

    def turn_is_progress(self) -> bool:
        return self.start.allows(TURN)

    def detours(self, position: Position, moves: list[Move]) -> "Iterator[tuple[Move, Sequence[bytes]]]":
        """None to a second empty column, or of a whole column to one."""
        piles = position.piles
        for move in moves:
            source, target, count = move
            cards = piles[source]
            if piles[target] or not (count == len(cards) or b"" in piles[self._columns : target]):
                after = list(piles)
                after[source] = cards[:-count]
                after[target] += cards[-count:]
                yield move, after

    def setback(self, piles: "Sequence[bytes]") -> int:
        """While there is a deal to make, each empty column stands in its way."""
        return piles[self._columns :].count(b"") if piles[0] else 0

    def identity(self, piles: "Sequence[bytes]") -> bytes:
        return b"\0".join(sorted(piles[self._columns :]))
