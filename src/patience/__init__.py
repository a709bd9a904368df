"""Games of patience, with a solver and a coach. These names are the whole public API."""

from patience.formats.names import DrawNeededError
from patience.rules.errors import IllegalMoveError, InputError, PatienceError
from patience.tools.analysis import Hint, SelfPlay, Solution, hint, self_play, solve
from patience.tools.game import VARIANTS, Game, View, read_games
from patience.tools.puzzling import Puzzle, puzzles
from patience.tools.reviewing import Odds, Review, ReviewedMove, odds, review
from patience.tools.surveys.results import Comparison, PlayerSurvey, Survey
from patience.tools.surveys.running import survey

__all__ = [
    "VARIANTS",
    "Comparison",
    "DrawNeededError",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InputError",
    "Odds",
    "PatienceError",
    "PlayerSurvey",
    "Puzzle",
    "Review",
    "ReviewedMove",
    "SelfPlay",
    "Solution",
    "Survey",
    "View",
    "hint",
    "odds",
    "puzzles",
    "read_games",
    "review",
    "self_play",
    "solve",
    "survey",
]
