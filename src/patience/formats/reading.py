"""What a file, a text or a link was read as."""

from patience.formats.standard_notation import in_usual_notation
from patience.locales.message import Message, message, spelt
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.position import Variant


class Reading:
    """`moves` are words for `notation.play_all`. `notes` say how it was read, where a convention decided."""

    def __init__(
        self, deal: Deal, moves: list[str] | None = None, notes: list[Message] | None = None
    ) -> None:
        self.deal = deal
        self.moves, on_moves = in_usual_notation(deal.start(), moves) if moves else ([], [])
        self.notes = (notes or []) + on_moves


def check_is_for(named: Variant, given: Variant | None) -> None:
    if given and given.name != named.name:
        raise InputError(message("deal-for-other-game", name=spelt(named.title, named.name)))
