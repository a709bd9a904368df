"""Deals in the format of Blake and Gent's Solvitaire, which other solvers read too."""

import json

from patience.formats.names import draw_needed
from patience.formats.piles import cards_of, checked_deal, stock_codes, tableau_codes
from patience.games import NAMES, variant_named
from patience.locales.message import Message, message
from patience.rules.cards import card_code
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.variant import Variant, group_of

TABLEAU_KEY = "tableau piles"

_FORM = "solvitaire"
_PILES_THAT_START_EMPTY = ("waste", "foundation", "foundations")


def read_solvitaire(fields: dict[str, object], given: Variant | None) -> Deal:
    variant = _fitting(given)
    for key in _PILES_THAT_START_EMPTY:
        piles = fields.get(key)
        if any(piles) if isinstance(piles, list) else piles:
            raise _under_way(message("solvitaire-holds-cards", key=key))
    tableau = tableau_codes(variant, fields[TABLEAU_KEY])
    stock = stock_codes(fields.get("stock"))
    _check_is_as_dealt(variant, tableau)
    stock.reverse()
    # The cards are checked before the draw is asked for, so that nobody answers in vain.
    deal = checked_deal(variant, [cards_of(pile) for pile in tableau], cards_of(stock))
    if given is None:
        raise draw_needed(group_of(variant.name), message("solvitaire-lacks-draw"))
    return deal


def write_solvitaire(deal: Deal) -> str:
    _fitting(deal.variant)
    tableau = [[_code(card, face_down=card != pile[-1]) for card in pile] for pile in deal.tableau]
    stock = [_code(card, face_down=False) for card in deal.stock]
    stock.reverse()
    return f'{{"{TABLEAU_KEY}": {json.dumps(tableau)}, "stock": {json.dumps(stock)}}}'


def _code(card: int, *, face_down: bool) -> str:
    rank, suit = card_code(card)[0], card_code(card)[1]
    return rank.replace("T", "10") + (suit.lower() if face_down else suit)


def _fitting(given: Variant | None) -> Variant:
    """The given game, which must have this format, or else the first that has."""
    if given and _FORM in given.file_forms:
        return given
    first = next(variant for variant in map(variant_named, NAMES) if _FORM in variant.file_forms)
    if given:
        raise InputError(message("solvitaire-other-game", game=first.group_title, given=given.title))
    return first


def _check_is_as_dealt(variant: Variant, tableau: list[list[str]]) -> None:
    # A file whose suits are all in one case says nothing about which cards lie face down.
    marks_faces = len({code[1].islower() for pile in tableau for code in pile}) == 2
    for index, (pile, size) in enumerate(zip(tableau, variant.dealt)):
        if len(pile) != size:
            raise _under_way(message("solvitaire-pile-size", number=index + 1, found=len(pile), wanted=size))
        if marks_faces and [code[1].islower() for code in pile] != [True] * (size - 1) + [False]:
            raise _under_way(message("solvitaire-faces", number=index + 1))


def _under_way(sign: Message) -> InputError:
    return InputError(message("solvitaire-under-way", sign=sign))
