"""Checks many solutions of one game quickly, by remembering what the rules have said."""

from patience.games.columns.piles import turned_up
from patience.games.columns.rules import ColumnRules
from patience.rules.cards import FACE_DOWN
from patience.rules.position import Move, Position


class Replay:
    """For a game in which no card moves by itself.

    Whether a card may move then depends only on the card, the two piles, the target's top card and the base
    rank. For a run it depends on the cards, the top card, the base rank and the room to move them. So the
    rules are asked once for each such case, and always for a turn of the stock.
    """

    def __init__(self, game: ColumnRules) -> None:
        self._game = game
        self._allowed: dict[int, set[tuple[object, bytes, bytes]]] = {}

    def wins(self, position: Position, line: list[Move]) -> bool:
        game, piles = self._game, list(position.piles)
        allowed = self._allowed.setdefault(position.base, set())
        for move in line:
            source, target, count = move
            try:
                cards, goal = piles[source], piles[target]
            except IndexError:
                return False
            moved = cards[-count:]
            case = (move if count < 2 else self._run_case(position, piles, move), moved, goal[-1:])
            if case in allowed:
                piles[target] = goal + moved
                left = piles[source] = cards[:-count]
                if left and left[-1] >= FACE_DOWN:
                    piles[source] = turned_up(left)
                continue
            position = position.changed(piles)
            if game.refusal(position, move):
                return False
            if count and case[0]:
                allowed.add(case)
            position = game.applied(position, move)
            piles = list(position.piles)
        return game.won(position.changed(piles))

    def _run_case(self, position: Position, piles: list[bytes], move: Move) -> object:
        """The count, for a run that has room to go from any column to any other."""
        game, (source, target, count) = self._game, move
        if source == target or source < game.first_column or target < game.first_column:
            return None
        if game.tableau.needs_room and count > game.most_carried(position.changed(piles), target):
            return None
        return count
