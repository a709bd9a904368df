"""Counts the themes of the mistakes in the simple player's games, and prints their reasons to be read."""

import argparse
from collections import Counter

from benchmarks.hints import FIRST_DEAL, print_row
from patience.coaching.review import Review
from patience.coaching.simple_player import simple_game
from patience.coaching.themes import OTHER
from patience.games import variant_named
from patience.locales.english import english
from patience.tools.analysis import thread_engine

COLUMNS = ["Game", "Deals", "Marks", "With a theme", "Accuracy", "Commonest themes"]


def row(game: str, count: int, read: bool) -> list[str]:
    themes, scored, choices = Counter[str](), 0.0, 0
    for number in range(FIRST_DEAL, FIRST_DEAL + count):
        review = Review(simple_game(variant_named(game), number))
        thread_engine().run(review.analyse())
        scored, choices = scored + review.accuracy() * review.choices, choices + review.choices
        for index, judgement in enumerate(review.judged):
            if judgement.fault:
                themes[judgement.fault.theme] += 1
                if read:
                    print(f"{game} {number}, move {index + 1}: {english(judgement.fault.reason)}")
    marks = themes.total()
    specific = f"{1 - themes.pop(OTHER, 0) / max(marks, 1):.0%}"
    commonest = ", ".join(f"`{theme}`" for theme, _ in themes.most_common(3))
    return [game, str(count), str(marks), specific, f"{scored / max(choices, 1):.0%}", commonest]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", default=["klondike-1", "klondike-3", "dover"])
    parser.add_argument("--count", type=int, default=50, help="deals of each game")
    parser.add_argument("--read", action="store_true", help="print each reason")
    options = parser.parse_args()
    print_row(COLUMNS)
    print_row(["---"] * len(COLUMNS))
    for game in options.games:
        print_row(row(game, options.count, options.read))


if __name__ == "__main__":
    main()
