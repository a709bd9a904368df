"""The choice of game, and today's deals. Neither loads a game's code."""

from patience.analysis.daily import daily_games
from patience.games import GAMES, listing_of, title_of
from patience.locales.message import Message, message
from patience.play.days import streak_of_days
from patience.ui.dialog import Dialog
from patience.ui.dialogs.practice import practice_offers
from patience.ui.markup import Node, actions, button, element
from patience.ui.output import Data
from patience.ui.table import Table


def open_games(table: Table, _: Data) -> None:
    table.dialogs.open(lambda: _games_dialog(table))


def open_today(table: Table, _: Data) -> None:
    table.dialogs.open(lambda: _today_dialog(table))


def _games_dialog(table: Table) -> Dialog:
    title = element("strong", None, message("title-today"))
    body = [
        element(
            "button.today",
            {"data-do": "open", "value": "today"},
            title,
            " ",
            element("small", None, _today_so_far(table)),
        )
    ]
    body += practice_offers(table)
    families = [game.family for game in GAMES]
    for family in sorted(set(families), key=families.index):
        tiles = []
        for name in [game.name for game in GAMES if game.family == family]:
            badge = message("in-progress") if table.records.saved_game(name).worth_keeping() else None
            tiles.append(_tile(table, name, "variant", badge))
        body += [element("h3.family", None, message("family-" + family)), element("div.games", None, *tiles)]
    # A small screen's bar has no room for the deal's number.
    body.append(element("p.soft", None, message("on-the-table", game=table.game.name())))
    return Dialog("games", message("title-games"), *body)


def _today_dialog(table: Table) -> Dialog:
    tiles = [
        _tile(
            table,
            name,
            "daily-of",
            message("won-today") if table.today in table.records.days_won(name) else None,
        )
        for name in daily_games()
    ]
    return Dialog(
        "today",
        message("title-today"),
        element("p", None, _today_so_far(table)),
        element("div.games", None, *tiles),
        actions(button(message("calendar-of", game=table.game.variant.title), "calendar")),
    )


def _today_so_far(table: Table) -> Message:
    days = [table.records.days_won(name) for name in daily_games()]
    streak = streak_of_days(lambda day: any(day in won for won in days), table.today)
    return message(
        "today-so-far", won=sum([table.today in won for won in days]), games=len(days), streak=streak
    )


def _tile(table: Table, name: str, intent: str, badge: Message | None) -> Node:
    current = intent == "variant" and name == table.game.variant.name
    words: list[Node | str] = [element("strong", None, title_of(name))]
    if name in daily_games():  # Only these have an expert, whose wins the traits give.
        words += [" ", element("small", None, message("traits-" + name))]
    return element(
        "button",
        {"data-do": intent, "value": name, "aria-current": str(current).lower()},
        element("img", {"data-file": f"layouts/{listing_of(name).picture}.svg", "alt": ""}),
        element("span", None, *(words + ([" ", element("mark", None, badge)] if badge else []))),
    )
