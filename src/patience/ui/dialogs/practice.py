"""The way back to the saved practice games. It loads no family."""

from patience.locales.message import message
from patience.play.attempt import SIDES
from patience.play.game_keys import known_sheet
from patience.ui.markup import Node, button, element
from patience.ui.table import Table


def practice_offers(table: Table) -> list[Node]:
    """For the choice of game: a button for each unfinished practice or side game that is not on the table."""
    attempt = table.game.attempt
    shown = (table.game.variant.key, attempt.side) if attempt.practice else None
    buttons = [
        button(
            message("resume-side" if side else "resume-practice", game=table.records.title(name), side=side),
            "resume-practice",
            name + "/" + side,
        )
        for name in filter(known_sheet, table.records.names())
        for side in ("",) + SIDES
        if (name, side) != shown and table.records.saved_game(name, True, side).worth_keeping()
    ]
    return [element("div.buttons", None, *buttons)] if buttons else []
