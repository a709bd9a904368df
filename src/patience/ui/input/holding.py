"""Picking cards up and letting them go, in words."""

from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.cards import card_name
from patience.rules.position import TURN, Position
from patience.ui.mode import Held
from patience.ui.playing import Playing


def pick_up(mode: Playing, pile: int, count: int) -> None:
    mode.held = Held(pile, count, exact=count > 1)
    mode.table.output.say(message("holding", cards=run_name(mode.position(), pile, count)))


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
        return [message("put-back", pile=title, cards=run_name(self._position, pile, count))]


def run_name(position: Position, pile: int, count: int) -> Message:
    """Cards that move together, named by the one that leads them."""
    return message("run", card=card_name(position.cards(pile)[-count]), more=count - 1)
