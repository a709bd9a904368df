"""Chooses the arrangement and the size of card that suit a table's size.

Lengths are in card widths, unless their names say pixels.
"""

from patience.rules.arrangement import TURN_BUTTON, Arrangement, Row
from patience.rules.position import Variant

ASPECT = 1.4
ROW_GAP = 0.14
TIGHTEST_FACE_DOWN_STEP = 0.04
_UPRIGHT = 1.15
# Rather than shrink the cards, the tray may take this share of the room that the longest fans need.
_FAN_ROOM_LENT = 0.45

_COUNT_HEIGHT = 0.24
_COUNT_PIXELS = 24  # The least size of a target, by WCAG 2.2.
_LARGE_PRINT_PIXELS = 72
_TRAY_PIXELS, _ROOMY_PIXELS = 52, 480


class Print:
    """How much of a covered card shows: at ease, at the least that is legible, and when fanned across."""

    def __init__(self, name: str, easy: float, least: float, across: float) -> None:
        self.name = name
        self.easy = easy
        self.least = least
        self.across = across


_NORMAL = Print("normal", 0.28, 0.27, 0.27)
_LARGE = Print("large", 0.48, 0.32, 0.46)


class _Taste:
    """What is given up for larger cards.

    `gap` is the least between columns. An unusual arrangement is taken when cards are under `small` pixels
    and it makes them `gain` times as wide; one with the stock at its foot, when it leaves them `reach` times.
    """

    def __init__(self, gap: float, small: int, gain: float, reach: float) -> None:
        self.gap = gap
        self.small = small
        self.gain = gain
        self.reach = reach


_USUAL = _Taste(0.07, _LARGE_PRINT_PIXELS, 1.15, 0.9)
_SIZE_FIRST = _Taste(0.02, 10_000, 1.03, 1)


class Space:
    """The table's size in pixels. `inset` is the height of the tray that covers its foot."""

    def __init__(self, width: int, height: int, inset: int = 0) -> None:
        self.width = width
        self.height = height
        self.inset = inset
        # What is left for the cards whether or not a tray shows.
        self.margin = max(width - _ROOMY_PIXELS, 0) // 60 + 1


def fit(variant: Variant, space: Space, large_print: bool, classic: bool) -> tuple[Arrangement, Print, int]:
    """The arrangement, the print, and a card's width in pixels. The tray's coming changes none of them."""
    plans = variant.arrangements()
    taste = _SIZE_FIRST if large_print else _USUAL
    for print_size in (_LARGE,) if large_print else (_NORMAL, _LARGE):
        sized = [
            (plan, _widest_card(variant, plan, space, tray_reserve(plan, space), print_size, taste.gap))
            for plan in plans
        ]
        best = sized[0]
        for plan, width in sized:
            if best[1] < taste.small and width > best[1] * taste.gain and not (plan.foot and plan.fans):
                best = (plan, width)
        for plan, width in sized if space.height > space.width * _UPRIGHT and not classic else ():
            if plan.foot and not best[0].foot and width >= best[1] * taste.reach:
                best = (plan, width)
        if best[1] >= _LARGE_PRINT_PIXELS:
            break
    return best[0], print_size, best[1]


def tray_reserve(plan: Arrangement, space: Space) -> int:
    """The pixels kept free for the tray. On a low table it borrows them from the fans."""
    if not plan.fans:  # With none to borrow from, a second row of the tray would shrink the cards.
        return min(2 * _TRAY_PIXELS, space.height // 6)
    return _TRAY_PIXELS if space.height > _ROOMY_PIXELS else 0


def widest_card_above_tray(variant: Variant, plan: Arrangement, space: Space, print_size: Print) -> int:
    return _widest_card(
        variant,
        Arrangement(plan.columns, plan.ordered, plan.rows),
        space,
        space.inset,
        print_size,
        gap=0,
        fan_share=1 - _FAN_ROOM_LENT,
    )


def count_pixels(card_width: int) -> int:
    """The height of the number written under a pile."""
    return max(_COUNT_PIXELS, int(card_width * _COUNT_HEIGHT))


def row_height(variant: Variant, row: Row) -> tuple[float, int]:
    """The height without any fan, and how many lines of counts, 0 or 1, come under it."""
    if row.overlap:
        return ASPECT * (1 - row.overlap), 0
    for pile, _ in row.cells:
        if pile != TURN_BUTTON and variant.parts[pile].counted:
            return ASPECT + ROW_GAP / 2, 1
    return ASPECT + ROW_GAP, 0


def _widest_card(
    variant: Variant,
    plan: Arrangement,
    space: Space,
    tray: int,
    print_size: Print,
    gap: float,
    fan_share: float = 1,
) -> int:
    """It leaves the height for the longest fans to stay legible."""
    height = space.height - tray
    widest = (space.width - 2 * space.margin) / (plan.columns * (1 if plan.rows[0].overlap else 1 + gap))
    for rows in [plan.rows] + plan.beside:
        needed, counts = ROW_GAP, 0
        for row in rows:
            own, counted = row_height(variant, row)
            face_down, face_up = row.fan or (0, 0)
            needed += own + fan_share * (face_down * TIGHTEST_FACE_DOWN_STEP + face_up * print_size.least)
            counts += counted
        widest = min(
            widest, (height - counts * _COUNT_PIXELS) / needed, height / (needed + counts * _COUNT_HEIGHT)
        )
    return max(int(widest), 1)
