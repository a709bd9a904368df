"""The pile that has the focus, and how many of its cards Enter would pick up."""

from patience.rules.position import Position
from patience.ui.mode import Held
from patience.ui.output import Output
from patience.ui.view.layout import Layout, is_gone


class Cursor:
    def __init__(self, output: Output) -> None:
        self._output = output
        self.pile = 0
        self.count = 1

    def reset(self) -> None:
        self.pile, self.count = 0, 1

    def rest_on(self, pile: int, held: Held | None = None) -> None:
        if pile != self.pile:
            self.pile = pile
            self.count = held.count if held and held.pile == pile else 1

    def focus(self, position: Position, pile: int, held: Held | None = None) -> None:
        self.rest_on(pile, held)
        self._output.effect("focus", position.variant.pile_names[pile])

    def settle(self, position: Position, layout: Layout) -> None:
        """Call when the cards have changed. From a place that has gone, the focus moves to the nearest."""
        self.count = 1
        if self.pile >= len(position.piles):
            self.pile = 0
        elif is_gone(position, self.pile):
            places = layout.places
            x, y = places[self.pile]
            left = [pile for pile in places if not is_gone(position, pile)]
            nearest = min([(abs(places[pile][0] - x) + abs(places[pile][1] - y), pile) for pile in left])
            self.focus(position, nearest[1])
