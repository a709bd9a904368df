"""Games of patience, with a solver and a coach. These names are the whole public API."""

from patience.formats.names import DrawNeededError
from patience.rules.errors import IllegalMoveError, InputError, PatienceError
from patience.tools.analysis import Hint, SelfPlay, Solution, hint, self_play, solve
from patience.tools.game import VARIANTS, Game, View, read_games
from patience.tools.surveying import Survey, survey

__all__ = [
    "VARIANTS",
    "DrawNeededError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "PatienceError",
    "SelfPlay",
    "Solution",
    "Survey",
    "View",
    "hint",
    "read_games",
    "self_play",
    "solve",
    "survey",
]
