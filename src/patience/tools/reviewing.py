"""The library's odds and review."""

from dataclasses import dataclass
from typing import Literal, cast

from patience.analysis import odds as fair_odds
from patience.analysis import review as fair_review
from patience.analysis.commentary import lost_at
from patience.analysis.winnability import KnownLines, WayBack, way_back
from patience.formats.notation import move_text
from patience.locales.message import message
from patience.rules.errors import InputError
from patience.tools.analysis import thread_engine
from patience.tools.game import Game, history_of

Mark = Literal["inaccuracy", "mistake", "blunder"]


@dataclass(frozen=True)
class Odds:
    """`moves` has the chance after each legal move, before any card that it shows is known."""

    chance: float
    moves: dict[str, float]


@dataclass(frozen=True)
class ReviewedMove:
    """`loss` is the chance that it gave away. `better` is None unless it has a `mark`."""

    move: str
    loss: float
    mark: Mark | None
    better: str | None


@dataclass(frozen=True)
class Review:
    """`chances` has the start and the position after each move. Last - first = `luck` - the losses.

    `lost_at` alone sees all cards: the number, from 1, of the move proved to have lost a winnable game.
    """

    chances: list[float]
    moves: list[ReviewedMove]
    luck: float
    lost_at: int | None


def odds(game: Game) -> Odds:
    """The chance that following hints wins, from only the cards that the player has seen."""
    history = history_of(game)
    found = thread_engine().run(fair_odds.odds(history))
    if found is None:
        raise InputError(message("odds-unknown"))
    position = history.position
    return Odds(found.chance, {move_text(position, move): chance for move, chance in found.moves.items()})


def review(game: Game) -> Review:
    """Judges each move played by the chance of winning that it gave away. `game` is left as it is."""
    return review_of(*analysed(game))


def review_of(found: fair_review.Review, way: WayBack) -> Review:
    position, moves = found.history.position_at(0), []
    for judged in found.judged:
        better = move_text(position, judged.better.move) if judged.better else None
        mark = cast(Mark | None, judged.mark)
        moves.append(ReviewedMove(move_text(position, judged.move), judged.loss, mark, better))
        position = position.after(judged.move)
    index = lost_at(way)
    return Review(found.chances, moves, found.luck(), None if index is None else index + 1)


def analysed(game: Game) -> tuple[fair_review.Review, WayBack]:
    history = history_of(game)
    found = fair_review.Review(history)
    if not thread_engine().run(found.analyse()):
        raise InputError(message("odds-unknown"))
    return found, thread_engine().run(way_back(history, KnownLines(history.position_at(0), None)))
