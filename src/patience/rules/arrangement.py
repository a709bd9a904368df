"""The shape of a table, in card-sized cells. `ui.layout` turns it into pixels."""

# A cell may hold this in place of a pile.
TURN_BUTTON = -1


class Row:
    """`cells` pairs each pile with its column.

    With `fan`, the piles fan downward, take any spare height, and need room for so many covered cards:
    face down, and face up. With `overlap`, the next row covers that share of this one's height.
    """

    def __init__(
        self, cells: list[tuple[int, float]], *, fan: tuple[int, int] | None = None, overlap: float = 0
    ) -> None:
        self.cells = cells
        self.fan = fan
        self.overlap = overlap


class Arrangement:
    """`rows` lie one under another. Each list of `beside` does too, from the top, in columns of its own.

    `ordered` piles run from left to right even for the left hand, for which all else is mirrored.
    With `low`, no fan ever grows, and spare height goes mostly above the rows, so that a thumb reaches them.
    A last row with no `ordered` pile is the `foot`, which lies at the very bottom.
    """

    def __init__(
        self, columns: float, ordered: tuple[int, ...], rows: list[Row], *beside: list[Row], low: bool = False
    ) -> None:
        self.columns = columns
        self.ordered = ordered
        self.rows = rows
        self.beside = list(beside)
        self.low = low
        self.fans = not low and any(row.fan for row in rows)
        self.foot = None if any(pile in ordered for pile, _ in rows[-1].cells) else rows[-1]


def cells(piles: tuple[int, ...], first: float, pitch: float = 1) -> list[tuple[int, float]]:
    return [(pile, first + index * pitch) for index, pile in enumerate(piles)]


def one_under_another(piles: tuple[int, ...], column: float) -> list[Row]:
    return [Row([(pile, column)]) for pile in piles]
