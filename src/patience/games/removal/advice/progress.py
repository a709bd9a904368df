"""Progress in a game of removal: any card removed, or an unseen one shown."""

from patience.games.removal.rules import RemovalGame
from patience.rules.position import TURN, Move, Position
from patience.rules.progress import Progress, turnings


class RemovalProgress(Progress):
    def __init__(self, game: RemovalGame, start: Position) -> None:
        super().__init__(start)
        self._tableau = game.tableau.piles

    def worth(self, position: Position, move: Move) -> int:
        return 1 + (move[0] in self._tableau) + (move[1] in self._tableau)

    def by_turning(self, position: Position) -> list[Move]:
        for turns, turned in enumerate(turnings(position), 1):
            for move in turned.legal_moves():
                if move != TURN:
                    return [TURN] * turns + [move]
        return []


def progress_from(game: RemovalGame, start: Position) -> Progress:
    return RemovalProgress(game, start)
