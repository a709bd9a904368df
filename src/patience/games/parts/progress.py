"""Progress in a building game: a card turned up, a waste card played, or more cards home than now."""

from patience.games.parts.relaxed import RelaxedSearch, settled_rank
from patience.rules.cards import FACE_DOWN
from patience.rules.position import TURN, Move, Position
from patience.rules.progress import Progress, turnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence

    from patience.games.parts.building import BuildingGame

_WASTE_CARD, _CARD_HOME, _TURNED_UP = 1, 2, 3


class BuildingProgress(Progress):
    """No detour changes the stock or the wastes, so the cards that turning brings up are listed once."""

    def __init__(self, game: "BuildingGame", start: Position) -> None:
        super().__init__(start)
        self._game = game
        self._recycles = bool(game.stock and game.stock.recycles)
        self._cards_home = game.cards_home(start)
        self._home = game.foundations.piles[0]
        self._columns = game.tableau.piles[0]
        self._offered: list[int] | None = None

    def worth(self, position: Position, move: Move) -> int:
        source, target, count = move
        left = len(position.piles[source]) - count
        if left and position.piles[source][left - 1] >= FACE_DOWN:
            return _TURNED_UP + left
        if self._home <= target < self._columns and self.setback(position.piles) <= 0:
            return _CARD_HOME
        return _WASTE_CARD if source in self._game.wastes else 0

    def by_turning(self, position: Position) -> list[Move]:
        if not self._recycles:
            return []
        game = self._game
        wanted = {}
        for target in reversed(game.foundations.piles + game.tableau.piles):
            for card in game.targets[target].policy(position, target).takes(position.top(target)):
                wanted[card] = target
        for turns, card in enumerate(self._offered or self._turn_through(), 1):
            if card in wanted:
                return [TURN] * turns + [(game.wastes[0], wanted[card], 1)]
        return []

    def _turn_through(self) -> "Iterator[int]":
        """The waste's top card after each turn. Most searches need only the first few."""
        offered = []
        for position in turnings(self.start):
            offered.append(position.top(self._game.wastes[0]))
            yield offered[-1]
        self._offered = offered

    def turn_is_progress(self) -> bool:
        return not self._recycles and self.start.allows(TURN)

    def detours(self, position: Position, moves: list[Move]) -> "Iterator[tuple[Move, Sequence[bytes]]]":
        """None to a second empty column, or of a whole column to one, or of a settled card back."""
        piles, home, columns = position.piles, self._home, self._columns
        settled = settled_rank(piles[home:columns])
        for move in moves:
            source, target, count = move
            cards = piles[source]
            if home <= source < columns and len(cards) <= settled:
                continue
            to_vacancy = target >= columns and not piles[target]
            if to_vacancy and (b"" in piles[columns:target] or (source >= columns and count == len(cards))):
                continue
            # A detour turns nothing up, and most lead to known piles, so no whole position is made.
            after = list(piles)
            after[source] = cards[:-count]
            after[target] += cards[-count:]
            yield move, after

    def setback(self, piles: "Sequence[bytes]") -> int:
        return self._cards_home - len(b"".join(piles[self._home : self._columns]))

    def identity(self, piles: "Sequence[bytes]") -> bytes:
        if not self._game.stock:  # Through cells, cards soon lie in every order of the cells and the columns.
            piles = sorted(piles[: self._home]) + sorted(piles[self._columns :])
        return b"\0".join(piles)

    def quick_proof(self, limit: int) -> "Generator[None, None, bool]":
        if not self._game.stock:  # The relaxed game has no cells.
            return False
        waste_cards = [self.start.top(waste) for waste in self._game.wastes] + (self._offered or [])
        relaxed = RelaxedSearch(self._game, self.start, [card for card in waste_cards if card])
        while relaxed.found() <= limit:
            yield
            for _ in range(2):
                verdict = relaxed.advance()
                if verdict is not None:
                    return verdict
        return False
