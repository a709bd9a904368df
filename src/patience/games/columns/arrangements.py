"""The ways to set out a game of columns. Its side piles are all that come before the foundations."""

from patience.games.columns.rules import ColumnRules
from patience.games.stocks import STOCK_PILE
from patience.rules.arrangement import Arrangement, Row, cells, one_under_another
from patience.rules.cards import KING

_SIDE_ROWS = 4
_SIDE_MARGIN = 0.15
_LEAST_GAP = 0.3
_WIDEST_PITCH = 1.22
# The room that a waste's fan takes for each card under its top one.
_FANNED_CARD = 0.5
_MOST_PILES_IN_A_NARROW_ROW = 10
# Longer columns than these close up. A row dealt on the columns lengthens them, up to so many rows.
_LONGEST_FAN = 20
_ROWS_ALLOWED_FOR = 4
# Columns in two rows, or in three, settle for less room than the longest that there can be.
_WRAPPED_FANS = {2: 10, 3: 5}
_LOW_WRAPPED_FAN = 7
_MOST_COLUMNS_IN_TWO_ROWS = 14


def column_arrangements(game: ColumnRules) -> list[Arrangement]:
    tableau = game.tableau.piles
    is_wide = len(tableau) > _MOST_COLUMNS_IN_TWO_ROWS
    row_counts = [1] if len(tableau) <= _MOST_PILES_IN_A_NARROW_ROW else [2] + [3] * is_wide
    upright = [_classic(game)] + [_narrow(game, count) for count in row_counts]
    low = [_low(game, 2 if is_wide else 1)]
    # Columns that grow very long, or lie in rows, have no height to spare for a row above them.
    plans = low + upright if is_wide or game.tableau.carries_any else upright + low
    # Cards go to and from the cells all the time, so those stay by the columns, and off the foot.
    return plans + [_within_reach(game, row_counts[0])] if game.stock and not game.cells.piles else plans


def _classic(game: ColumnRules) -> Arrangement:
    """All else lies above the columns, but for a reserve, which would there pass for a foundation."""
    tableau, foundations, reserve = game.tableau.piles, game.foundations.piles, game.reserve.piles
    above = tuple([pile for pile in range(game.first_foundation) if pile not in reserve])
    side, side_width = _side_cells(game, above)
    columns = max(len(tableau) + len(reserve) * (1 + _LEAST_GAP), side_width + len(foundations))
    top = Row(side + cells(foundations, columns - len(foundations)))
    lower = (
        cells(reserve, 0) + cells(tableau, columns - len(tableau)) if reserve else _centred(tableau, columns)
    )
    return Arrangement(columns, tableau, [top, Row(lower, fan=_fan(game))])


def _narrow(game: ColumnRules, row_count: int) -> Arrangement:
    """The side piles have rows of their own, or else stand beside columns that are in rows."""
    tableau, foundations = game.tableau.piles, game.foundations.piles
    side, across = tuple(range(game.first_foundation)), _across(tableau, row_count)
    if row_count > 1 and 0 < len(side) <= _SIDE_ROWS and not _fans_waste(game):
        columns = max(1 + _SIDE_MARGIN + across, len(foundations))
        rows = [Row(cells(piles, columns - across), fan=fan) for piles, fan in _column_rows(game, row_count)]
        rows.insert(0, Row(_centred(foundations, columns)))
        return Arrangement(columns, tableau, rows, [Row([])] + one_under_another(side, 0))
    groups = [side[: len(side) - game.cells.size], game.cells.piles]
    if _side_cells(game, side)[1] <= max(across, len(foundations)) + _LEAST_GAP:
        groups = [side]
    placed = [_side_cells(game, piles) for piles in groups if piles]
    columns = max([across, len(foundations)] + [width - _LEAST_GAP for _, width in placed])
    rows = [Row(_centred(foundations, columns))] + [Row(row) for row, _ in placed]
    return Arrangement(columns, tableau, rows + _centred_columns(game, row_count, columns))


def _low(game: ColumnRules, row_count: int) -> Arrangement:
    """All else stands beside the columns. A waste's fan runs downward, so nothing lies under it."""
    tableau = game.tableau.piles
    side, talon = tuple(range(game.first_foundation)), 1 + len(game.wastes)
    left = _in_fours(side[talon:]) + _in_fours(side[:talon]) if _fans_waste(game) else _in_fours(side)
    first = len(left) + _SIDE_MARGIN * bool(left)
    beside = [one_under_another(piles, column) for column, piles in enumerate(left)]
    right = _in_fours(game.foundations.piles)
    edge = first + _across(tableau, row_count) + _SIDE_MARGIN
    beside += [one_under_another(piles, edge + column) for column, piles in enumerate(right)]
    fan = _fan(game) if row_count == 1 else (max(game.tableau.hidden), _LOW_WRAPPED_FAN)
    rows = [Row(cells(piles, first), fan=fan) for piles, _ in _column_rows(game, row_count)]
    return Arrangement(edge + len(right), tableau, rows, *beside)


def _within_reach(game: ColumnRules, row_count: int) -> Arrangement:
    """The stock lies under the right thumb, by its wastes. At the left lies the reserve, or else the runs."""
    foundations, wastes = game.foundations.piles, game.wastes
    left = foundations if game.takes_runs and not (wastes or game.reserve.piles) else game.reserve.piles
    fanned = 0.4 * (game.parts[wastes[0]].spread - 1) if wastes else 0
    talon_width = 2.5 + fanned + (len(wastes) - 1) * _WIDEST_PITCH
    foot_width = talon_width + len(left) + _LEAST_GAP * bool(left)
    columns = max(_across(game.tableau.piles, row_count), len(foundations), foot_width)
    foot = (
        cells(left, 0) + cells(wastes, columns - talon_width, _WIDEST_PITCH) + [(STOCK_PILE, columns - 1.1)]
    )
    top = [] if left == foundations else [Row(_centred(foundations, columns))]
    return Arrangement(
        columns, game.tableau.piles, top + _centred_columns(game, row_count, columns) + [Row(foot)]
    )


def _fan(game: ColumnRules) -> tuple[int, int]:
    tableau = game.tableau
    shown = max([size - hidden for size, hidden in zip(tableau.dealt, tableau.hidden)])
    deals = (len(game.pack()) - sum(tableau.dealt) + tableau.size - 1) // tableau.size
    dealt_on = min(deals, _ROWS_ALLOWED_FOR) if game.stock and not game.wastes else 0
    longest = _LONGEST_FAN if tableau.carries_any else shown - 1 + KING - 1 + dealt_on
    return max(tableau.hidden), min(longest, _LONGEST_FAN)


def _fans_waste(game: ColumnRules) -> bool:
    return bool(game.stock and game.stock.draw > 1)


def _side_cells(game: ColumnRules, piles: tuple[int, ...]) -> tuple[list[tuple[int, float]], float]:
    """From the left, and the width that they take with a gap after them."""
    placed, column, gap = [], 0.0, 0.0
    for pile in piles:
        placed.append((pile, column))
        fanned = _FANNED_CARD * (game.parts[pile].spread - 1)
        column, gap = column + 1 + fanned, max(_LEAST_GAP - fanned, 0)
    return placed, column + gap


def _across(tableau: tuple[int, ...], row_count: int) -> int:
    return (len(tableau) + row_count - 1) // row_count


def _column_rows(game: ColumnRules, row_count: int) -> list[tuple[tuple[int, ...], tuple[int, int]]]:
    """The columns of each row, and the room that their fans need."""
    tableau, fan = game.tableau.piles, _fan(game)
    across = _across(tableau, row_count)
    fan = (fan[0], _WRAPPED_FANS.get(row_count, fan[1]))
    return [(tableau[first : first + across], fan) for first in range(0, len(tableau), across)]


def _centred_columns(game: ColumnRules, row_count: int, columns: float) -> list[Row]:
    widest = _WIDEST_PITCH if row_count == 1 else 1
    return [Row(_centred(piles, columns, widest), fan=fan) for piles, fan in _column_rows(game, row_count)]


def _in_fours(piles: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [piles[first : first + _SIDE_ROWS] for first in range(0, len(piles), _SIDE_ROWS)]


def _centred(
    piles: tuple[int, ...], columns: float, widest: float = _WIDEST_PITCH
) -> list[tuple[int, float]]:
    pitch = min((columns - 1) / max(len(piles) - 1, 1), widest)
    return cells(piles, (columns - 1 - pitch * (len(piles) - 1)) / 2, pitch)
