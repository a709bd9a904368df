"""Follows simple hints to the end of numbered deals, and counts how the games end."""

import argparse
from collections import Counter

from rich.console import Console
from rich.table import Table

from patience.analysis.dead_ends import is_stuck
from patience.analysis.hints import simple_hint
from patience.analysis.jobs import completed
from patience.games import NAMES, variant_named
from patience.play.history import History
from patience.rules.deals import Deal, numbered_deal

ENDINGS = WON, STUCK, GAVE_UP, REVISITED = ("won", "no moves left", "search gave up", "revisited a position")


def ending(deal: Deal) -> str:
    history = History(deal)
    visits = {(0, history.position.key())}
    while hint := completed(simple_hint(history)):
        history.play(hint.move)
        visit = (history.last_reveal(), history.position.key())
        if visit in visits:
            return REVISITED
        visits.add(visit)
    if history.position.won():
        return WON
    return STUCK if is_stuck(history.position) else GAVE_UP


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--deals", type=int, default=200, help="of each game")
    parser.add_argument("--first", type=int, default=1_000_001, help="the first deal's number")
    options = parser.parse_args()
    numbers = range(options.first, options.first + options.deals)
    table = Table("game", *ENDINGS)
    for name in options.games:
        endings = Counter(ending(numbered_deal(variant_named(name), number)) for number in numbers)
        table.add_row(name, *(str(endings[kind]) for kind in ENDINGS))
    Console().print(table)


if __name__ == "__main__":
    main()
