"""Where the arrow keys take the cursor."""

from patience.ui.input.holding import pick_up, run_name
from patience.ui.playing import Playing
from patience.ui.table import Table
from patience.ui.view.layout import is_gone


def sideways(table: Table, step: int) -> None:
    piles = [pile for row in _rows(table) for pile in row]
    _focus(table, piles[(piles.index(table.cursor.pile) + step) % len(piles)])


def vertically(table: Table, step: int) -> None:
    """Up (-1) takes more cards, and down (+1) fewer, while it can. Then it changes row."""
    cursor, held, position = table.cursor, table.mode.held, table.mode.position()
    if (held and held.pile != cursor.pile) or not 0 < cursor.count - step <= position.liftable(cursor.pile):
        change_row(table, step)
        return
    cursor.count -= step
    if held and isinstance(table.mode, Playing):
        pick_up(table.mode, cursor.pile, cursor.count)
    else:
        table.output.say(run_name(position, cursor.pile, cursor.count))


def change_row(table: Table, step: int) -> None:
    rows, places, here = _rows(table), table.layout().places, table.cursor.pile
    row = next(index for index, piles in enumerate(rows) if here in piles)
    distances = [(abs(places[pile][0] - places[here][0]), pile) for pile in rows[(row + step) % len(rows)]]
    _focus(table, min(distances)[1])


def _rows(table: Table) -> list[list[int]]:
    position, here = table.mode.position(), table.cursor.pile
    rows = [
        [pile for pile in row if pile == here or not is_gone(position, pile)] for row in table.layout().rows
    ]
    return [row for row in rows if row]


def _focus(table: Table, pile: int) -> None:
    table.cursor.focus(table.mode.position(), pile, table.mode.held)
