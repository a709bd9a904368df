"""Finds a lost game with a blunder when the tests run, since the engines' values may change."""

from functools import cache

import patience
from patience.tools.game import history_of
from tests.ui.player import losing_moves


@cache
def blundered_game(name="bristol"):
    """A deal's number, moves that end with none left, the costliest one's index, and a win from before it.

    That move is a blunder, the win begins with the better move, and the move that lost the game is known.
    """
    for number in range(1, 30):
        game = patience.Game(name, number)
        game.play(losing_moves(history_of(game).deal))
        review = patience.review(game)
        index, worst = max(enumerate(review.moves), key=lambda entry: entry[1].loss)
        again = patience.Game(name, number)
        again.play(game.moves[:index])
        if worst.mark == "blunder" and review.lost_at:
            again.play(worst.better)
            solution = patience.solve(again, positions=200_000)
            if solution.verdict == "winnable":
                return number, game.moves, index, [worst.better, *solution.moves]
    raise AssertionError("no careless game had a blunder")
