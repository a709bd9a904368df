"""The pile that has the focus, and how many of its cards Enter would pick up."""

from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.cards import card_name
from patience.rules.position import TURN, Position
from patience.ui.layout import is_gone
from patience.ui.modes import Held, Playing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.ui.table import Table


class Cursor:
    def __init__(self, table: "Table") -> None:
        self._table = table
        self.pile = 0
        self.count = 1

    def reset(self) -> None:
        self.pile, self.count = 0, 1

    def rest_on(self, pile: int) -> None:
        if pile != self.pile:
            held = self._table.mode.held
            self.pile = pile
            self.count = held.count if held and held.pile == pile else 1

    def sideways(self, step: int) -> None:
        piles = [pile for row in self._rows() for pile in row]
        self._focus(piles[(piles.index(self.pile) + step) % len(piles)])

    def vertically(self, step: int) -> None:
        """Up (-1) takes more cards, and down (+1) fewer, while it can. Then it changes row."""
        table, held = self._table, self._table.mode.held
        position = table.mode.position()
        if (held is None or held.pile == self.pile) and 0 < self.count - step <= position.liftable(self.pile):
            self.count -= step
            if held and isinstance(table.mode, Playing):
                pick_up(table.mode, self.pile, self.count)
            else:
                table.output.say(_run_name(position, self.pile, self.count))
        else:
            self.change_row(step)

    def change_row(self, step: int) -> None:
        rows, places = self._rows(), self._table.layout().places
        row = next(index for index, piles in enumerate(rows) if self.pile in piles)
        x = places[self.pile][0]
        self._focus(min([(abs(places[pile][0] - x), pile) for pile in rows[(row + step) % len(rows)]])[1])

    def settle(self) -> None:
        """Call when the cards have changed. From a place that has gone, the focus moves to the nearest."""
        position = self._table.mode.position()
        self.count = 1
        if self.pile >= len(position.piles):
            self.pile = 0
        elif is_gone(position, self.pile):
            places = self._table.layout().places
            x, y = places[self.pile]
            left = [pile for pile in places if not is_gone(position, pile)]
            self._focus(
                min([(abs(places[pile][0] - x) + abs(places[pile][1] - y), pile) for pile in left])[1]
            )

    def _rows(self) -> list[list[int]]:
        position = self._table.mode.position()
        rows = self._table.layout().rows
        rows = [[pile for pile in row if pile == self.pile or not is_gone(position, pile)] for row in rows]
        return [row for row in rows if row]

    def _focus(self, pile: int) -> None:
        self.rest_on(pile)
        self._table.output.effect("focus", self._table.mode.position().variant.pile_names[pile])


def pick_up(mode: Playing, pile: int, count: int) -> None:
    mode.held = Held(pile, count, exact=count > 1)
    mode.table.output.say(message("holding", cards=_run_name(mode.position(), pile, count)))


class HeldBefore:
    """The cards that were held when an intent came, so that none is let go in silence."""

    def __init__(self, held: Held, history: History) -> None:
        self._held, self._history = held, history
        self._position, self._cursor = history.position, history.cursor

    def words_for_letting_go(self, history: History) -> list[Message]:
        """None if they were played, or their game has left the table."""
        pile, count = self._held.pile, self._held.count
        moves = history.played(self._cursor)
        if history is not self._history or (moves and moves[0] != TURN and pile in moves[0][:2]):
            return []
        title = history.variant.parts[pile].title(pile)
        return [message("put-back", pile=title, cards=_run_name(self._position, pile, count))]


def _run_name(position: Position, pile: int, count: int) -> Message:
    """Cards that move together, named by the one that leads them."""
    return message("run", card=card_name(position.cards(pile)[-count]), more=count - 1)
