"""Progress in a building game: a card turned up, a waste card played, or more cards home than now."""

from patience.games.parts.building import BuildingGame
from patience.games.parts.relaxed import RelaxedSearch, settled_rank
from patience.rules.cards import FACE_DOWN
from patience.rules.position import TURN, Position
from patience.rules.progress import Progress, turnings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from patience.rules.position import Move

_WASTE_CARD, _CARD_HOME, _TURNED_UP = 1, 2, 3


class BuildingProgress(Progress):
    """No detour changes the stock or the wastes, so the cards that turning brings up are listed once."""

    def __init__(self, game: BuildingGame, start: Position) -> None:
        super().__init__(start)
        self._game = game
        self._recycles = bool(game.stock and game.stock.recycles)
        self._cards_home = game.cards_home(start)
        self._offered: "list[int] | None" = None

    def worth(self, position: Position, move: "Move") -> int:
        source, target, count = move
        left = len(position.piles[source]) - count
        if left and position.piles[source][left - 1] >= FACE_DOWN:
            return _TURNED_UP + left
        if target in self._game.foundations.piles and self.setback(position) <= 0:
            return _CARD_HOME
        return _WASTE_CARD if source in self._game.wastes else 0

    def by_turning(self, position: Position) -> "list[Move]":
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

    def detours(self, position: Position, moves: "list[Move]") -> "list[Move]":
        """None to a second empty column, or of a whole column to one, or of a settled card back."""
        piles, foundations, columns = position.piles, self._game.foundations.piles, self._game.tableau.piles
        vacancies = [pile for pile in columns if not piles[pile]]
        spare = vacancies[1:]
        settled = settled_rank(piles[foundations[0] : columns[0]])
        return [
            (source, target, count)
            for source, target, count in moves
            if target not in spare
            and not (target in vacancies and source in columns and count == len(piles[source]))
            and not (source in foundations and len(piles[source]) <= settled)
        ]

    def setback(self, position: Position) -> int:
        return self._cards_home - self._game.cards_home(position)

    def identity(self, position: Position) -> bytes:
        if self._game.stock:
            return position.key()
        # Through cells, cards soon lie in every order of the cells and of the columns.
        first = self._game.foundations.piles[0]
        return b"\0".join(
            sorted(position.piles[:first]) + sorted(position.piles[self._game.tableau.piles[0] :])
        )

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
