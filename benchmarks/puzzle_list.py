"""Lists a game's first fresh puzzles, which the page gives without a search. Run it again after training."""

import argparse
from collections import Counter
from pathlib import Path

from patience.coaching.data_files import path_of
from patience.coaching.fresh_puzzles import LISTS, next_puzzle
from patience.coaching.puzzles import Puzzle
from patience.games import variant_named
from patience.tools.analysis import thread_engine


def write_list(game: str, deals: int, most: int) -> None:
    variant, kinds, lines, first = variant_named(game), Counter[tuple[str, int]](), [], 1

    def is_wanted(puzzle: Puzzle) -> bool:
        return kinds[puzzle.theme, puzzle.difficulty] < most

    while puzzle := thread_engine().run(next_puzzle(variant, first, is_wanted, deals + 1 - first)):
        number = puzzle.history.deal.number or 0
        kinds[puzzle.theme, puzzle.difficulty] += 1
        lines.append(f"{puzzle.theme} {puzzle.difficulty} {number} {puzzle.history.cursor}\n")
        Path(path_of(LISTS, variant)).write_text("".join(sorted(lines)), encoding="ascii", newline="")
        first = number + 1
    print(game, len(lines), "puzzles of", len({theme for theme, _ in kinds}), "themes", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="+")
    parser.add_argument("--deals", type=int, default=200, help="how many to search, from 1")
    parser.add_argument("--most", type=int, default=3, help="puzzles of one theme and difficulty")
    options = parser.parse_args()
    for game in options.games:
        write_list(game, options.deals, options.most)


if __name__ == "__main__":
    main()
