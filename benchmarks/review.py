"""The CPU time that a review takes, for games in which hints are followed with some random moves between."""

import argparse
import time
from random import Random

import patience
from patience.analysis.review import Review
from patience.tools.analysis import thread_engine
from patience.tools.game import history_of

MOVES = 200
RANDOM_SHARE = 0.15


def careless_game(name: str, number: int) -> patience.Game:
    game, random = patience.Game(name, number), Random(number)
    for _ in range(MOVES):
        hint = patience.hint(game)
        if hint is None:
            break
        game.play(random.choice(game.legal_moves()) if random.random() < RANDOM_SHARE else hint.move)
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=patience.VARIANTS)
    parser.add_argument("--count", type=int, default=3)
    options = parser.parse_args()
    for name in options.games:
        moves, seconds = 0, 0.0
        for number in range(1, options.count + 1):
            review = Review(history_of(careless_game(name, number)))
            began = time.process_time()
            thread_engine().run(review.analyse())
            seconds += time.process_time() - began
            moves += len(review.judged)
        print(f"{name}: {seconds / moves * MOVES:.1f} s for {MOVES} moves" if moves else f"{name}: no odds")


if __name__ == "__main__":
    main()
