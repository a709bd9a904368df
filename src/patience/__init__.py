"""Games of patience, with a solver and a coach. These names are the whole public API."""

from patience.formats.names import DrawNeededError
from patience.rules.errors import IllegalMoveError, InputError, PatienceError
from patience.tools.analysis import Hint, SelfPlay, Solution, hint, self_play, solve
from patience.tools.game import VARIANTS, Game, View, read_games
from patience.tools.reviewing import Odds, Review, ReviewedMove, odds, review
from patience.tools.surveying import Survey, survey

__all__ = [
    "VARIANTS",
    "DrawNeededError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Odds",
    "PatienceError",
    "Review",
    "ReviewedMove",
    "SelfPlay",
    "Solution",
    "Survey",
    "View",
    "hint",
    "odds",
    "read_games",
    "review",
    "self_play",
    "solve",
    "survey",
]
