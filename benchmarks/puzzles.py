"""Holds a puzzle's answer against its trap, by the expert's wins with the unseen cards dealt afresh."""

import argparse
import math
import statistics

import patience
from benchmarks.hints import FIRST_DEAL, print_row

COLUMNS = ["Game", "Puzzles", "Deals each", "Loss given", "More wins by the answer"]


def more_wins(puzzle: patience.Puzzle, deals: int) -> float:
    gained = 0
    for seed in range(deals):
        for move, sign in ((puzzle.best, 1), (puzzle.trap, -1)):
            game = puzzle.game.shuffled(seed)
            game.play(move)
            gained += sign * patience.self_play(game).won
    return gained / deals


def row(game: str, count: int, deals: int) -> list[str]:
    puzzles = patience.puzzles(game, count, first=FIRST_DEAL)
    gains = [more_wins(puzzle, deals) for puzzle in puzzles]
    margin = 1.96 * statistics.stdev(gains) / math.sqrt(count)
    given = statistics.fmean(puzzle.loss for puzzle in puzzles)
    measured = f"{100 * statistics.fmean(gains):.0f} ± {100 * margin:.0f}"
    return [game, str(count), str(deals), f"{100 * given:.0f}", measured]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["klondike-1", "klondike-3", "dover"])
    parser.add_argument("--count", type=int, default=30, help="puzzles of each game")
    parser.add_argument(
        "--deals", type=int, default=8, help="times that each puzzle's unseen cards are dealt"
    )
    options = parser.parse_args()
    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))
    for game in options.games:
        print_row(row(game, options.count, options.deals))


if __name__ == "__main__":
    main()
