"""The choice of game. It loads no family."""

from patience.games import NAMES
from patience.locales.message import message
from patience.rules.cards import KING, RANKS
from patience.rules.variant import title_of
from patience.ui.dialog import Dialog
from patience.ui.markup import Node, element
from patience.ui.output import Data
from patience.ui.table import Table


def open_games(table: Table, _: Data) -> None:
    choices = [_choice(name, name == table.game.variant.name) for name in NAMES]
    # A small screen's bar has no room for the deal's number.
    playing = element("p.soft", None, message("on-the-table", game=table.game.name()))
    table.dialogs.open(
        lambda: Dialog("games", message("title-games"), playing, element("div.games", None, *choices))
    )


def _choice(name: str, current: bool) -> Node:
    rank = KING - 1 - NAMES.index(name) % (KING - 1)
    cards = [element("span.card", {"data-face": code}) for code in (RANKS[rank] + "S", RANKS[rank - 1] + "H")]
    return element(
        "button",
        {"data-do": "variant", "value": name, "aria-current": "true" if current else "false"},
        element("span", {"data-print": "large"}, *cards),
        element("strong", None, title_of(name)),
        " ",
        element("small", None, message("traits-" + name)),
    )
