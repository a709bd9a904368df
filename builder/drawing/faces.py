"""Card faces and the marks on empty piles, as SVG content on a card 100 wide and 140 high.

A face is a few paths whose classes page/style/cards.css colours, and shows or hides: the page then needs
no new drawing when the print size, the deck or the theme changes.
"""

from functools import cache

from builder.drawing.shapes import COURT_LETTERS, RANKS, SUITS, placed, ring, short

WIDTH, HEIGHT = 100, 140
PEN = 0.205  # The lettering's thickness, as a share of its height.

# The pips of the upper half and the middle row, as (column, row) from the centre. The lower half repeats
# the upper one, upside down.
_CORNERS = [(-1.0, -1.0), (1.0, -1.0)]
_SIDES = [(-1.0, 0.0), (1.0, 0.0)]
_INNER = [(-1.0, -1 / 3), (1.0, -1 / 3)]
PIPS: dict[str, tuple[list[tuple[float, float]], list[tuple[float, float]]]] = {
    "2": ([(0, -1)], []),
    "3": ([(0, -1)], [(0, 0)]),
    "4": (_CORNERS, []),
    "5": (_CORNERS, [(0, 0)]),
    "6": (_CORNERS, _SIDES),
    "7": (_CORNERS, [*_SIDES, (0, -0.5)]),
    "8": ([*_CORNERS, (0, -0.5)], _SIDES),
    "9": (_CORNERS + _INNER, [(0, 0)]),
    "T": ([*_CORNERS, *_INNER, (0, -2 / 3)], []),
}

# Open at the two corners that the indices take.
COURT_FRAME = "M25 22.5H79.5q4 0 4 4V97M75 117.5H20.5q-4 0-4-4V43"


def faces() -> dict[str, str]:
    return {rank + suit: normal(rank, suit) + large(rank, suit) for rank in RANKS for suit in SUITS}


def other_courts() -> dict[str, str]:
    """Faces such as `DH`, the queen of hearts with a D."""
    return {
        letter + suit: normal(rank, suit, glyph) + large(rank, suit, glyph)
        for letter, (rank, glyph) in COURT_LETTERS.items()
        for suit in SUITS
    }


@cache
def normal(rank: str, suit: str, glyph: str = "") -> str:
    glyph = glyph or RANKS[rank]
    pip = SUITS[suit]
    letters = lettering("normal", 15, both_ends(glyph, 14 if rank == "T" else 12, 13.5, 15))
    index = both_ends(pip, 12, 32.7, 11.5) + placed(pip, 87.5, 13, 15.5)
    if rank in PIPS:
        return letters + path("normal", index + pips(rank, pip))
    if rank == "A":
        return letters + path("normal", index + placed(pip, 50, 72 if suit == "H" else 69, 40)) + wreath()
    plain = lettering("normal plain", 24, placed(glyph, 50, 54, 24))
    plain += path("normal plain", placed(pip, 50, 88, 26))
    return letters + path("normal", index) + path("normal frame", COURT_FRAME) + plain


@cache
def large(rank: str, suit: str, glyph: str = "") -> str:
    pip = SUITS[suit]
    letters = lettering("large", 26, placed(glyph or RANKS[rank], 22 if rank == "T" else 17.5, 18.5, 23.5))
    letters += path("large corner", placed(pip, 80, 18.5, 28))
    index = placed(pip, 15, 60.5, 20)
    body = placed(pip, 57, 100, 62)
    if rank in "JQK":
        return letters + path("large", index) + path("large plain", body)
    return letters + path("large", index + body)


def pips(rank: str, pip: str) -> str:
    paired, single = PIPS[rank]
    # The fewer the pips, the larger. They begin below the strip that a covered card shows.
    size = 25 if rank in "23" else 22 if rank in "456" else 18.5
    reach = HEIGHT / 2 - 28 - size / 2
    return "".join(
        draw(pip, WIDTH / 2 + 16.5 * column, HEIGHT / 2 + reach * row, size)
        for draw, places in ((both_ends, paired), (placed, single))
        for column, row in places
    )


def wreath() -> str:
    leaf = "M0 -50 C28 -20 28 20 0 50 C-28 20 -28 -20 0 -50 Z"
    return path("normal gilt", ring(leaf, count=24, radius=32, size=8, lean=58))


def marks() -> dict[str, str]:
    """What an empty pile may show."""
    circle = "M50 48a22 22 0 1 0 .01 0"
    strokes = {rank: placed(RANKS[rank], 50, 70, 40) for rank in RANKS} | {
        "again": "M72 70a22 22 0 1 1-7.5-16.5L70 58m1-14v15h-15",
        "spent": "M34 54l32 32m0-32l-32 32",
        "closed": circle + "M35 85l30-30",
        "holder": "M32 58v26h36v-26",
    }
    suits = {suit: path("", placed(outline, 50, 70, 46)) for suit, outline in SUITS.items()}
    return suits | {mark: lettering("", 34, data) for mark, data in strokes.items()}


def both_ends(outline: str, x: float, y: float, size: float) -> str:
    return placed(outline, x, y, size) + placed(outline, WIDTH - x, HEIGHT - y, size, turn=180)


def lettering(classes: str, size: float, data: str) -> str:
    return f'<path class="{classes} pen" stroke-width="{short(size * PEN)}" d="{data}"/>'


def path(classes: str, data: str) -> str:
    return f'<path class="{classes}" d="{data}"/>'
