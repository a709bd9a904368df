"""Reads the table aloud: all that a sighted player sees, and no more."""

from patience.locales.message import message
from patience.ui.output import Data
from patience.ui.table import Table
from patience.ui.view.layout import is_gone


def read_pile(table: Table, _: Data) -> None:
    position, pile = table.mode.position(), table.cursor.pile
    table.output.tell(position.variant.parts[pile].summary(position, pile, True))


def read_table(table: Table, _: Data) -> None:
    position = table.mode.position()
    variant = position.variant
    piles = [
        part.summary(position, pile) for pile, part in enumerate(variant.parts) if not is_gone(position, pile)
    ]
    figures = [message("figure", label=label, value=value) for label, value in variant.figures(position)]
    table.output.say(table.records.title(variant.key), *(figures + piles))


def read_moves(table: Table, _: Data) -> None:
    position = table.mode.position()
    moves = [position.variant.directions(position, move) for move in position.legal_moves()]
    table.output.say(message("moves-available", count=len(moves)), *moves)
