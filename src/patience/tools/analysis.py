"""The library's questions for the solver: a verdict, a hint, and a game played by hints."""

import math
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, cast

from patience.analysis import hints, solving
from patience.analysis.protocol import Limits
from patience.formats.notation import line_text, move_text
from patience.locales.english import english
from patience.rules.errors import InputError
from patience.tools.game import Game, history_of, position_of

if TYPE_CHECKING:
    from patience.tools.engine import Engine

Verdict = Literal["winnable", "unwinnable", "unknown"]

DEFAULT_SECONDS = 10.0
DEFAULT_MEGABYTES = 256
LEAST_MEGABYTES, MOST_MEGABYTES = 96, 2048

# Python and wasmtime take their share of the cap, and the search has the rest.
_HOST_MEGABYTES = 80
_LARGEST_WORD = 2**32 - 1

_per_thread = threading.local()


@dataclass(frozen=True)
class Solution:
    """`moves` win from the position solved, and are empty unless it is winnable."""

    verdict: Verdict
    moves: list[str]
    positions: int
    milliseconds: float


@dataclass(frozen=True)
class Hint:
    move: str
    reason: str


@dataclass(frozen=True)
class SelfPlay:
    won: bool
    moves: list[str]
    score: int = 0


def solve(
    game: Game,
    *,
    seconds: float | None = None,
    positions: int | None = None,
    megabytes: int = DEFAULT_MEGABYTES,
) -> Solution:
    """Searches from the game's position with all cards seen, for 10 seconds if no limit is given.

    With `positions` alone the answer is the same on every machine. `game` is left as it is.
    """
    limits = checked_limits(seconds, positions, megabytes)
    _check_is_known(game, "Solving")
    position = position_of(game)
    answer = thread_engine().run(solving.solve(position, limits))
    moves = line_text(position, answer.line).split()
    return Solution(cast(Verdict, answer.verdict), moves, answer.positions, answer.microseconds / 1000)


def hint(game: Game) -> Hint | None:
    """An expert's move, from only the cards that the player has seen. None if no move is of use."""
    history = history_of(game)
    found = thread_engine().run(hints.expert_hint(history))
    if found is None:
        return None
    return Hint(move_text(history.position, found.move), english(hints.with_held_back(found.reason, found)))


def self_play(game: Game) -> SelfPlay:
    """Follows the hints until there is none. `game` is left as it is."""
    _check_is_known(game, "Playing to the end")
    history = history_of(game)
    line = thread_engine().run(hints.self_play(history))
    end = solving.legal_part(history.position, line)[1]
    return SelfPlay(end.won(), line_text(history.position, line).split(), end.score)


def checked_limits(seconds: float | None, positions: int | None, megabytes: int) -> Limits:
    if seconds is not None and not seconds > 0:
        raise InputError(f"The limit of seconds must be above 0, not {seconds:g}")
    if positions is not None and not (isinstance(positions, int) and 1 <= positions <= _LARGEST_WORD):
        raise InputError(
            f"The limit of positions is a whole number from 1 to {_LARGEST_WORD}, not {positions}"
        )
    if not LEAST_MEGABYTES <= megabytes <= MOST_MEGABYTES:
        raise InputError(
            f"The cap on memory is from {LEAST_MEGABYTES} to {MOST_MEGABYTES} MB, not {megabytes}"
        )
    if seconds is None:
        # Even a search with no time limit gets a far deadline, since Ctrl-C reaches it through the clock.
        seconds = DEFAULT_SECONDS if positions is None else math.inf
    return Limits(
        positions=positions or 0,
        milliseconds=math.ceil(min(seconds * 1000, _LARGEST_WORD)),
        megabytes=int(megabytes) - _HOST_MEGABYTES,
    )


def _check_is_known(game: Game, task: str) -> None:
    if not position_of(game).is_known():
        raise InputError(f"{task} needs every card, and some are unknown. Ask for the odds, or a hint")


def thread_engine() -> "Engine":
    if not hasattr(_per_thread, "engine"):
        # Imported late, since wasmtime takes longer to load than all the rest of the library.
        from patience.tools.engine import Engine

        _per_thread.engine = Engine()
    return cast("Engine", _per_thread.engine)
