"""Reads a press of the mouse or a finger as a tap, a drag, a long press or nothing.

The page reports `press`, `lift` once the pointer has gone as far as the press asked, and `release`. Places
are pixels from the table's corner, and `at` is the event's own time, which a busy page does not delay.
"""

from patience.rules.position import Position
from patience.ui.mode import Mode
from patience.ui.output import Data
from patience.ui.view.layout import Layout

# A press that stays this near its start is a tap, however long it lasts.
_STEADY_PIXELS = 12
# So is one that goes one way, no farther and no longer than this.
_SLIP_PIXELS, _SLIP_MS, _SLIP_BACK_PIXELS = 30, 250, 4
_LONG_PRESS_MS = 550
# A finger has no setting to follow, so it gets the usual time of Windows and macOS.
_DOUBLE_TAP_MS = 500
_DOUBLE_TAP_PIXELS = 25  # Any farther may be a quick player going on to the card just uncovered.


class Press:
    """What lay under the pointer when it came down. `last` is the press before it."""

    def __init__(self, mode: Mode, layout: Layout, intent: Data, last: "Press | None") -> None:
        self.x, self.y, self.at = intent["x"], intent["y"], intent["at"]
        self._by_mouse, self._on_turn_button = intent["mouse"], intent["turnButton"]
        self._mode, self._layout = mode, layout
        position = self._position = mode.position()
        self.pile, self._count = (None, 0) if self._on_turn_button else layout.hit(position, self.x, self.y)
        pile = self.pile
        self._shows_card = pile is not None and position.face_down(pile) < len(position.piles[pile])
        self._turns = self._on_turn_button or (
            pile is not None and position.variant.parts[pile].turns(position)
        )
        self._lifted = False
        # If this is a tap: the position at the first of the taps that it repeats, and whether all were turns.
        self.series: tuple[Position, bool] | None = None
        self._last_series = last.series if last else None
        self._follows_closely = last is not None and self._is_close_to(last)

    def lift_distance(self) -> int | None:
        """How far the pointer goes before cards follow it. A slip must not let go of those that are held."""
        if not (self._shows_card and self._mode.lifts_cards):
            return None
        return _SLIP_PIXELS if self._mode.held else _STEADY_PIXELS

    def meaning(self, mode: Mode, intent: Data) -> list[Data]:
        """The intents that a `lift` or a `release` comes to: none, if the cards have changed meanwhile."""
        position = mode.position()
        if position.variant is not self._position.variant or position.piles != self._position.piles:
            return []
        return self._lift() if intent["do"] == "lift" else self._release(intent)

    def _lift(self) -> list[Data]:
        if self._lifted or not self._shows_card:
            return []
        self._lifted = True
        return [self._on_pile("drag")]

    def _release(self, intent: Data) -> list[Data]:
        """It is asked again if the code for its answer had yet to arrive.

        `reach` is the farthest that the pointer has been. `again` is the system's word that a click repeats
        the last, and `stray` that the last was on something else, such as a dialog that has gone.
        """
        nothing: list[Data] = [{"do": "put-back"}] if self._lifted else []
        if intent["cancelled"]:
            return nothing
        across, down = intent["x"] - self.x, intent["y"] - self.y
        lasted = intent["at"] - self.at
        if not self._is_tap(across, down, intent["reach"], lasted):
            return self._lift() + self._drop(across, down)
        last = self._last_series if (intent["again"] if self._by_mouse else self._follows_closely) else None
        self.series = (last[0], last[1] and self._turns) if last else (self._position, self._turns)
        if intent["stray"] or self._has_had_its_move(*self.series):
            return nothing
        if self.pile is None:
            return [{"do": "turn" if self._on_turn_button else "put-back"}]
        rested = self._shows_card and not self._by_mouse and lasted > _LONG_PRESS_MS
        return [self._on_pile("inspect" if rested or self._is_in_doubt(self.pile) else "click")]

    def _is_close_to(self, last: "Press") -> bool:
        apart = _length(self.x - last.x, self.y - last.y)
        return bool(self.at - last.at < _DOUBLE_TAP_MS and apart < _DOUBLE_TAP_PIXELS)

    def _is_tap(self, across: float, down: float, reach: float, lasted: float) -> bool:
        half_card = self._layout.card_width / 2
        if reach <= _STEADY_PIXELS or (reach < half_card and not self._shows_card):
            return True
        one_way = reach - _length(across, down) < _SLIP_BACK_PIXELS
        return one_way and reach < _SLIP_PIXELS and lasted < _SLIP_MS and abs(across) < half_card

    def _has_had_its_move(self, first: Position, only_turns: bool) -> bool:
        """Taps in a row make one move. Players do hurry through a stock, but not one that covers columns."""
        now = self._position
        if now.variant is not first.variant or now.count <= first.count:
            return False
        columns = [pile for pile, part in enumerate(now.variant.parts) if not part.spread]
        return not only_turns or any(len(now.piles[pile]) > len(first.piles[pile]) for pile in columns)

    def _is_in_doubt(self, pile: int) -> bool:
        """Whether the tap would play a card of which too little shows to be sure that it was meant."""
        if not self._mode.lifts_cards or (self._mode.held and not self._lifted):
            return False
        position, count = self._position, self._count
        return 1 < count <= position.liftable(pile) and not self._layout.is_pickable(position, pile, count)

    def _drop(self, across: float, down: float) -> list[Data]:
        if self.pile is None or not self._lifted:
            return []
        x, y = self._layout.corner(self._position, self.pile, self._count)
        return [{"do": "drop", "x": x + across, "y": y + down}]

    def _on_pile(self, name: str) -> Data:
        assert self.pile is not None
        return {"do": name, "pile": self._position.variant.pile_names[self.pile], "count": self._count}


def _length(across: float, down: float) -> float:
    return float((across * across + down * down) ** 0.5)
