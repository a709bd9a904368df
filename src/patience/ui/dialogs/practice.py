"""The way back to the saved practice games. It loads no family."""

from patience.games import NAMES
from patience.locales.message import message
from patience.rules.variant import title_of
from patience.ui.markup import Node, button, element
from patience.ui.table import Table


def practice_offers(table: Table) -> list[Node]:
    """For the choice of game: a button for each unfinished practice game that is not on the table."""
    shown = table.game.variant.name if table.game.attempt.practice else None
    buttons = [
        button(message("resume-practice", game=title_of(name)), "resume-practice", name)
        for name in NAMES
        if name != shown and table.records.saved_game(name, True).worth_keeping()
    ]
    return [element("div.buttons", None, *buttons)] if buttons else []
