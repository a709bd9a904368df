"""The ways to set out a game of columns. Its side piles are the stock and wastes, or the cells."""

from patience.rules.arrangement import Arrangement, Row, cells, one_under_another
from patience.rules.cards import KING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.games.parts.building import BuildingGame

_SIDE_ROWS = 4
_SIDE_MARGIN = 0.15
_WIDEST_PITCH = 1.22
_MOST_PILES_IN_A_NARROW_ROW = 10
# Two rows of columns settle for less than the longest that there can be.
_WRAPPED_FAN = (0, 10)


def column_arrangements(game: "BuildingGame") -> list[Arrangement]:
    tableau, foundations = game.tableau.piles, game.foundations.piles
    side = tuple(range(foundations[0]))
    beneath = max(game.dealt) - 1
    fan = (beneath, KING - 1) if game.tableau.dealt_face_down else (0, beneath + KING - 1)

    columns = max(
        len(tableau), len(side) + (1 if game.parts[side[-1]].spread > 1 else 0.3) + len(foundations)
    )
    top = Row(cells(side, 0) + cells(foundations, columns - len(foundations)))
    classic = Arrangement(columns, tableau, [top, Row(_centred(tableau, columns), fan=fan)])

    if len(tableau) > _MOST_PILES_IN_A_NARROW_ROW:
        half = (len(tableau) + 1) // 2
        columns = max(1 + _SIDE_MARGIN + half, len(foundations))
        rows = [Row(_centred(foundations, columns))]
        rows += [
            Row(cells(piles, columns - half), fan=_WRAPPED_FAN) for piles in (tableau[:half], tableau[half:])
        ]
        narrow = Arrangement(columns, tableau, rows, [Row([])] + one_under_another(side, 0))
        rows = rows[:1] + [
            Row(cells(piles, (columns - len(piles)) / 2), fan=_WRAPPED_FAN)
            for piles in (tableau[:half], tableau[half:])
        ]
    else:
        columns = max(len(tableau), len(foundations))
        rows = [Row(_centred(foundations, columns)), Row(_centred(tableau, columns), fan=fan)]
        narrow = Arrangement(columns, tableau, [rows[0], Row(cells(side, 0)), rows[1]])
    within_reach = Arrangement(columns, tableau, rows + [_foot(game, side, columns)])

    right = 1 + len(tableau) + 2 * _SIDE_MARGIN
    beside = [one_under_another(side, 0)]
    for first in range(0, len(foundations), _SIDE_ROWS):
        beside.append(one_under_another(foundations[first : first + _SIDE_ROWS], right + len(beside) - 1))
    low = Arrangement(
        right + len(beside) - 1, tableau, [Row(cells(tableau, 1 + _SIDE_MARGIN), fan=fan)], *beside
    )
    return [classic, narrow, low, within_reach]


def _foot(game: "BuildingGame", side: tuple[int, ...], columns: float) -> Row:
    """The stock lies under the right thumb, with its wastes to its left."""
    if not game.wastes:
        return Row(cells(side, columns - 1 - (len(side) - 1) * _WIDEST_PITCH, _WIDEST_PITCH))
    last_waste = columns - 2.5 - (0.8 if game.parts[side[-1]].spread > 1 else 0)
    wastes = cells(game.wastes, last_waste - (len(game.wastes) - 1) * _WIDEST_PITCH, _WIDEST_PITCH)
    return Row(wastes + [(side[0], columns - 1.1)])


def _centred(piles: tuple[int, ...], columns: float) -> list[tuple[int, float]]:
    pitch = min((columns - 1) / (len(piles) - 1), _WIDEST_PITCH)
    return cells(piles, (columns - 1 - pitch * (len(piles) - 1)) / 2, pitch)
