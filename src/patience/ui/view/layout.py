"""Where every pile and card lies, in pixels, for a table of a given size."""

from patience.rules.arrangement import TURN_BUTTON, Row
from patience.rules.position import Position, Variant
from patience.ui.view.sizing import (
    ASPECT,
    ROW_GAP,
    TIGHTEST_FACE_DOWN_STEP,
    Space,
    count_pixels,
    fit,
    row_height,
    tray_reserve,
    widest_card_above_tray,
)

# In card widths.
_WIDEST_PITCH = 1.3
_WIDEST_OVERLAPPED_PITCH = 1  # Gaps would show slivers of the cards beneath.
_IMPLIED_STEP = 0.08
_SLIVER_STEP = 0.02
_READABLE_STEP = 0.2
_WIDEST_STEP = 0.66
_WIDEST_GAP = 0.8

# What shows of a card that can move, if there is room; and the least at which a tap is taken at its word.
_MOVABLE_PIXELS, _PICKABLE_PIXELS = 15, 11

_FACE_DOWN_SHARE = 0.42  # Of a face-up step.
_LOW_SHARE_ABOVE = 0.7
# A fan of so many cards still lies at its ease.
_USUAL_FAN = 11
# Side piles that come this near the bottom keep the tray from reaching under them.
_TALL_TRAY_PIXELS = 110


class Layout:
    """`places` gives each pile's corner, `rows` the piles in reading order, and `across` those fanned so.

    `tray` is how far the tray keeps from the table's left, right and bottom.
    """

    def __init__(
        self, variant: Variant, space: Space, left_handed: bool, large_print: bool, classic: bool = False
    ) -> None:
        self.variant = variant
        self._space = space
        self._left_handed = left_handed
        self._plan, self.print, self.card_width = fit(variant, space, large_print, classic)
        plan = self._plan
        self.rows = [[pile for pile, _ in row.cells if pile != TURN_BUTTON] for row in plan.rows]
        self.across = [pile for row in self.rows for pile in row if variant.parts[pile].spread > 1]
        self._place_all(tray_reserve(plan, space))
        low = [self.places[pile] for rows in plan.beside for row in rows for pile, _ in row.cells]
        low = [(x, y) for x, y in low if y + 2 * self.card_height > space.height - _TALL_TRAY_PIXELS]
        left = max([0] + [x + self.card_width + 4 for x, _ in low if 2 * x < space.width])
        right = max([0] + [space.width - x + 4 for x, _ in low if 2 * x >= space.width])
        widest = widest_card_above_tray(variant, plan, space, self.print)
        if widest < self.card_width:
            self.card_width = widest
            self._place_all(space.inset)
        self.tray = (
            left,
            right,
            space.height - self.places[plan.foot.cells[0][0]][1] + int(self.card_width * ROW_GAP)
            if plan.foot
            else 0,
        )
        self.turn_button = self.places.pop(TURN_BUTTON, None)

        # Piles at the side are read with the top row, or before it if that belongs to the tableau.
        if self.rows[0][0] in plan.ordered and plan.beside:
            self.rows.insert(0, [])
        self.rows[0] += [pile for pile in self.places if not any(pile in row for row in self.rows)]
        for piles in self.rows:
            piles.sort(key=lambda pile: (self.places[pile], pile))

    def fan(self, position: Position, pile: int) -> list[int]:
        """The offsets of the pile's last cards from its place. Any before them lie squared up."""
        size, spread = len(position.piles[pile]), self.variant.parts[pile].spread
        if pile in self._fan_room:
            return self._long_fan(position, pile)
        step = self.card_width * (self.print.across if pile in self.across else self.print.easy)
        return [int(index * step) for index in range(min(size, spread))]

    def corner(self, position: Position, pile: int, count: int) -> tuple[int, int]:
        """Of the first of the pile's last `count` cards."""
        (x, y), fan = self.places[pile], self.fan(position, pile)
        offset = fan[-count] if 0 < count <= len(fan) else 0
        return (x + offset, y) if pile in self.across else (x, y + offset)

    def hit(self, position: Position, x: float, y: float) -> tuple[int | None, int]:
        """The topmost pile at a point, and how many cards reach down to the one there.

        Cards count as being where they will come to rest, so that no press can race an animation.
        """
        found: tuple[int | None, int] = (None, 0)
        for pile in [pile for row in self.rows for pile in row]:
            left, top = self.places[pile]
            along, aside = (x - left, y - top) if pile in self.across else (y - top, x - left)
            sides = (self.card_width, self.card_height)
            length, breadth = sides if pile in self.across else (sides[1], sides[0])
            if along < 0 or not 0 <= aside < breadth or is_gone(position, pile):
                continue
            fan = self.fan(position, pile)
            if along < (fan or [0])[-1] + length and (fan or not found[1]):
                found = (pile, len([offset for offset in fan if offset > along]) + bool(fan))
        return found

    def is_pickable(self, position: Position, pile: int, count: int) -> bool:
        """Whether enough shows of a covered card to read it and to hit it."""
        fan = self.fan(position, pile)
        return fan[1 - count] - fan[-count] >= max(_PICKABLE_PIXELS, self.card_width * _READABLE_STEP)

    def overlap(self, position: Position, pile: int, x: float, y: float) -> float:
        """The area that a card with its corner at (x, y) shares with the pile."""
        left, top = self.places[pile]
        beside = abs(x - left) >= self.card_width and pile not in self.across
        if beside or y <= top - self.card_height or is_gone(position, pile):
            return 0
        reach = (self.fan(position, pile) or [0])[-1]
        right, bottom = (left + reach, top) if pile in self.across else (left, top + reach)
        wide = min(right, x) + self.card_width - max(left, x)
        high = min(bottom, y) + self.card_height - max(top, y)
        return max(wide, 0) * max(high, 0)

    def _long_fan(self, position: Position, pile: int) -> list[int]:
        """Face-down cards, which show nothing, give up their room first, and those that can move last."""
        size, face_down, width = len(position.piles[pile]), position.face_down(pile), self.card_width
        first_movable = max(size - max(position.liftable(pile), 1), face_down)
        down, fixed, movable = (
            range(face_down),
            range(face_down, first_movable),
            range(first_movable, size - 1),
        )
        legible = width * self.print.least
        pickable = max(legible, min(_MOVABLE_PIXELS, width * _WIDEST_STEP))
        steps = [self._easy_step * _FACE_DOWN_SHARE] * face_down + [self._easy_step] * len(fixed)
        steps += [max(self._easy_step, pickable)] * len(movable)
        room = self._fan_room[pile]
        if sum(steps) > room:
            implied = [index for index in self.variant.parts[pile].implied(position, pile) if index in fixed]
            for floors in (
                [(down, width * TIGHTEST_FACE_DOWN_STEP)],
                [(fixed, legible), (movable, pickable)],
                [(implied, width * _IMPLIED_STEP)],
                [(fixed, width * _IMPLIED_STEP)],
                [(range(first_movable), width * _SLIVER_STEP)],
                [(range(len(steps)), 0)],
            ):
                _close_up(steps, room, [(index, floor) for indices, floor in floors for index in indices])
        offsets = [0.0]
        for step in steps:
            offsets.append(offsets[-1] + step)
        return [int(offset) for offset in offsets[:size]]

    def _place_all(self, reserve: int) -> None:
        self.card_height = round(self.card_width * ASPECT)
        self.count_height = count_pixels(self.card_width)
        self.places: dict[int, tuple[int, int]] = {}
        self._fan_room: dict[int, float] = {}
        for rows in self._plan.beside + [self._plan.rows]:
            self._place(rows, reserve)

    def _place(self, rows: list[Row], reserve: int) -> None:
        """Fans share the spare height; the last makes room for the tray."""
        width, space = self.card_width, self._space
        heights = []
        for row in rows:
            own, counts = row_height(self.variant, row)
            heights.append(own * width + counts * self.count_height)
        y, fanned = width * ROW_GAP, [row for row in rows if row.fan]
        spare = max(space.height - reserve - y - sum(heights), 0)
        covered = sum([row.fan[1] for row in rows if row.fan])
        gap, room = 0.0, spare
        if self._plan.low:
            room = min(spare, covered * width * _WIDEST_STEP)
            y += max(min((spare - room) * _LOW_SHARE_ABOVE, spare - room + reserve - space.inset), 0)
        elif self._plan.foot:  # Room that no fan needs sets the columns off from the row above.
            gap = min(max(spare - covered * width * self.print.least, 0) / 3, width * _WIDEST_GAP) * (
                len(rows) > 2
            )
        room = (room - gap) / max(len(fanned), 1)
        self._easy_step = min(
            max(room / min(_USUAL_FAN, covered or 1), width * self.print.easy), width * _WIDEST_STEP
        )
        free = space.height - y - sum(heights) - gap - room * len(fanned) - space.inset
        for row, height in zip(rows, heights):
            y += gap * (row in fanned[:1])
            if row is self._plan.foot:
                y = space.height - height
            for pile, column in row.cells:
                self.places[pile] = (self._x(pile, column), int(y))
                if row.fan and not self.variant.parts[pile].spread:
                    self._fan_room[pile] = max(room + free * (row is fanned[-1]), 0)
            y += height + (room if row.fan else 0)

    def _x(self, pile: int, column: float) -> int:
        plan, width, space = self._plan, self.card_width, self._space
        widest = _WIDEST_OVERLAPPED_PITCH if plan.rows[0].overlap else _WIDEST_PITCH
        pitch = min((space.width - 2 * space.margin) / plan.columns, width * widest)
        if self._left_handed:
            if pile in plan.ordered:
                columns = [at for row in plan.rows for other, at in row.cells if other in plan.ordered]
                column = min(columns) + max(columns) - column
            elif pile in self.across:
                column += (self.variant.parts[pile].spread - 1) * self.print.across * width / pitch
            column = plan.columns - 1 - column
        return int((space.width - width) / 2 + (column - (plan.columns - 1) / 2) * pitch)


def _close_up(steps: list[float], room: float, floors: list[tuple[int, float]]) -> None:
    """Narrows the steps at these indices towards their floors, as far as is needed to fit the room."""
    slack = [(index, steps[index] - floor) for index, floor in floors if steps[index] > floor]
    if slack:
        share = min(max(sum(steps) - room, 0) / sum([spare for _, spare in slack]), 1)
        for index, spare in slack:
            steps[index] -= spare * share


def is_gone(position: Position, pile: int) -> bool:
    return position.variant.parts[pile].vanishes and not position.piles[pile]
