"""Puzzles from the simple player's games of numbered deals, so they are the same on every machine."""

from patience.analysis.odds import Odds, odds, odds_at
from patience.coaching.data_files import rows_of
from patience.coaching.judging import BLUNDER
from patience.coaching.puzzles import Puzzle, is_confirmed, puzzle_at
from patience.coaching.simple_player import PARKS, liking, simple_moves
from patience.coaching.steps import Step
from patience.coaching.themes import OTHER
from patience.play.days import days_between
from patience.play.history import History
from patience.rules.cards import DECK
from patience.rules.deals import LAST_DEAL_NUMBER, numbered_deal
from patience.rules.position import TURN, Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Container

    from patience.analysis.jobs import Job

# A search for one puzzle gives up after this many deals.
MOST_DEALS = 400
LISTS = "puzzle_lists"
_FIRST_DAY = "2027-01-01"


class Listed:
    """A puzzle that was found and confirmed beforehand, after `cursor` moves of the simple player's game."""

    def __init__(self, row: list[str]) -> None:
        self.theme = row[0]
        self.difficulty, self.number, self.cursor = [int(number) for number in row[1:]]


def listed_puzzles(variant: Variant) -> list[Listed]:
    return [Listed(row) for row in rows_of(LISTS, variant)]


def fresh_puzzle(
    variant: Variant, theme: str | None, difficulty: int, met: "Container[int]", seed: int
) -> "Job[Puzzle | None]":
    """Of the theme, if one is given, and of a deal whose number the player has not `met`.

    It is the listed one that is nearest in difficulty, and comes at once. When those run out, deals are
    searched from the number `seed`, which takes seconds, so ask ahead. None if that finds none.
    """

    def is_wanted(puzzle: Puzzle) -> bool:
        return theme in (None, puzzle.theme)

    listed = [
        each for each in listed_puzzles(variant) if theme in (None, each.theme) and each.number not in met
    ]
    while listed:
        entry = min(listed, key=lambda each: (abs(each.difficulty - difficulty), each.number * seed % 1009))
        listed.remove(entry)
        puzzle = yield from _listed_puzzle(variant, entry)
        if puzzle and is_wanted(puzzle):
            return puzzle
    return (yield from next_puzzle(variant, seed, is_wanted))


def daily_puzzle(variant: Variant, date: str) -> "Job[Puzzle | None]":
    """Of a date written YYYY-MM-DD. It is searched for, so ask ahead.

    With two decks that would take too long, so there the listed ones take turns.
    """
    listed = listed_puzzles(variant) if len(variant.pack()) > len(DECK) else []
    for later in range(len(listed)):
        entry = listed[(days_between(_FIRST_DAY, date) + later) % len(listed)]
        puzzle = yield from _listed_puzzle(variant, entry)
        if puzzle:
            return puzzle
    return (yield from next_puzzle(variant, int(date.replace("-", "")) * 1000, lambda _: True))


def next_puzzle(
    variant: Variant, first: int, is_wanted: "Callable[[Puzzle], bool]", deals: int = MOST_DEALS
) -> "Job[Puzzle | None]":
    """The first that is wanted, in the deals from this number on. None of them has the theme `other`."""
    for number in range(first, min(first + deals, LAST_DEAL_NUMBER + 1)):
        game = History(numbered_deal(variant, number))
        for move in simple_moves(game.position):
            found = yield from odds_at(game.position, hurried=True)
            if found is None:
                return None
            if found.chance < BLUNDER:
                break
            puzzle = yield from _puzzle_in(game, found)
            if puzzle and is_wanted(puzzle) and (yield from is_confirmed(puzzle)):
                return puzzle
            game.play(move)
    return None


def _listed_puzzle(variant: Variant, entry: Listed) -> "Job[Puzzle | None]":
    """It is judged afresh, so that it agrees with the review even if the expert has changed since."""
    game = History(numbered_deal(variant, entry.number))
    for _, move in zip(range(entry.cursor), simple_moves(game.position)):
        game.play(move)
        yield None
    return (yield from _puzzle_in(game, (yield from odds(game))))


def _puzzle_in(game: History, found: Odds | None) -> "Job[Puzzle | None]":
    """Its trap is the blunder that the simple player likes best. It has yet to be confirmed."""
    if found is None:
        return None
    blunders = [move for move, chance in found.moves.items() if found.chance - chance >= BLUNDER]
    liked = {move: liking(Step(game.position, move)) for move in found.moves} if blunders else {}
    # A turn of the stock tempts only a player who sees nothing else to do.
    tempting = [
        (liked[move], move) for move in blunders if move != TURN or liked[move] == max(liked.values())
    ]
    if not tempting or max(tempting)[0] < PARKS:
        return None
    puzzle = yield from puzzle_at(game, max(tempting)[1], found)
    return puzzle if puzzle and puzzle.theme != OTHER else None
