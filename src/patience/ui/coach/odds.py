"""The chance of winning: on demand, and as a figure that stays on screen. It never peeks."""

from patience.analysis.odds import Odds, odds
from patience.coaching.chances import chance_words, why_no_odds
from patience.locales.message import message
from patience.rules.errors import IllegalMoveError
from patience.rules.position import GAME_WON
from patience.ui.output import Data
from patience.ui.playing import Playing
from patience.ui.table import Table

_WORKER_MILLISECONDS = 5000


def tell_odds(mode: Playing, _: Data) -> None:
    table = mode.table
    if mode.position().won():
        raise IllegalMoveError(GAME_WON)

    def tell(found: Odds | None = None) -> None:
        if found is None:
            table.output.tell(why_no_odds(mode.position().variant))
        elif mode.position().unnamed():
            table.output.tell(message("odds-once-named", chance=chance_words(found.chance)))
        else:  # A proved loss is not the hints' doing.
            wording = "odds-given" if found.chance else "review-chance"
            table.output.tell(message(wording, chance=chance_words(found.chance)))

    table.jobs.start("odds", odds(table.game.history), tell, tell, table.tick + _WORKER_MILLISECONDS, mode)


def update_figure(table: Table, _: Data) -> None:
    """The last figure stays until the new one is known, so that it does not flicker."""
    game = table.game

    def show(found: Odds | None = None) -> None:
        game.odds_figure = chance_words(found.chance, "chance-figure") if found else None

    if game.odds_asked_of is not game.history.position:
        game.odds_asked_of = game.history.position
        table.jobs.start("odds-figure", odds(game.history), show, show, table.tick + _WORKER_MILLISECONDS)
