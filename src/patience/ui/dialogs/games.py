"""Today's deals. This loads no game's code."""

from patience.analysis.daily import daily_games
from patience.games import title_of
from patience.locales.message import Message, message
from patience.play.days import streak_of_days
from patience.ui.choosing.tiles import game_button
from patience.ui.dialog import Dialog
from patience.ui.markup import Node, actions, button, element
from patience.ui.output import Data
from patience.ui.table import Table


def open_today(table: Table, _: Data) -> None:
    table.dialogs.open(lambda: _today_dialog(table))


def _today_dialog(table: Table) -> Dialog:
    tiles = [_tile(table, name) for name in daily_games()]
    return Dialog(
        "today",
        message("title-today"),
        element("p", None, today_so_far(table)),
        element("div.games", None, *tiles),
        actions(button(message("calendar-of", game=table.game.variant.title), "calendar")),
    )


def today_so_far(table: Table) -> Message:
    days = [table.records.days_won(name) for name in daily_games()]
    streak = streak_of_days(lambda day: any(day in won for won in days), table.today)
    return message(
        "today-so-far", won=sum([table.today in won for won in days]), games=len(days), streak=streak
    )


def _tile(table: Table, name: str) -> Node:
    won = table.today in table.records.days_won(name)
    return game_button("daily-of", name, title_of(name), *[element("mark", None, message("won-today"))] * won)
