"""Deals and positions in the format of Blake and Gent's Solvitaire, which other solvers read too."""

import json

from patience.formats.names import draw_needed
from patience.formats.piles import cards_of, checked_deal, stock_codes, tableau_codes, written_cards
from patience.formats.positions import piles_lettered
from patience.games import NAMES, variant_named
from patience.locales.message import message
from patience.rules.cards import FACE_DOWN, KING, RANKS, SUITS, card_code, rank_of
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.variant import Variant, group_of

TABLEAU_KEY = "tableau piles"

_FORM = "solvitaire"
_NUMERIC_RANKS = {
    str(rank) + suit: RANKS[rank - 1] + suit for rank in range(1, KING + 1) for suit in SUITS + SUITS.lower()
}


def read_solvitaire(fields: dict[str, object], given: Variant | None) -> Deal:
    variant = _fitting(given)
    tableau = tableau_codes(variant, _lettered(fields[TABLEAU_KEY]))
    stock = stock_codes(_lettered(fields.get("stock")))
    stock.reverse()
    waste = written_cards(_lettered(fields.get("waste") or []), message("waste"))
    home = _foundation_cards(fields.get("foundations") or fields.get("foundation") or [])
    _check_is_full_size(variant, len(tableau), b"".join(map(cards_of, tableau + [stock])) + waste + home)
    # The cards are checked before the draw is asked for, so that nobody answers in vain.
    if not (waste or home) and _is_as_dealt(variant, tableau):
        deal = checked_deal(variant, [cards_of(pile) for pile in tableau], cards_of(stock))
    else:
        deal = _position(variant, tableau, cards_of(stock), waste, home)
    if given is None:
        raise draw_needed(group_of(variant.name), message("solvitaire-lacks-draw"))
    return deal


def write_solvitaire(deal: Deal) -> str:
    _fitting(deal.variant)
    if deal.given:
        raise InputError(message("needs-new-deal"))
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


def _lettered(written: object, depth: int = 2) -> object:
    """With `1d` and `13d` as `Ad` and `Kd`."""
    if isinstance(written, list) and depth:
        return [_lettered(item, depth - 1) for item in written]
    return _NUMERIC_RANKS.get(written, written) if isinstance(written, str) else written


def _foundation_cards(written: object) -> bytes:
    """They come as a list for each foundation, or as one list. Their suits say where they lie."""
    piles = written if isinstance(written, list) else [written]
    return b"".join([written_cards(_lettered(pile), message("dealt-foundations")) for pile in piles])


def _check_is_full_size(variant: Variant, piles: int, cards: bytes) -> None:
    highest = rank_of(max(cards)) if cards else KING
    if highest < KING and len(cards) <= highest * len(SUITS):
        game, wanted = variant.group_title, len(variant.pack())
        raise InputError(message("solvitaire-small", piles=piles, found=len(cards), game=game, wanted=wanted))
    if piles != len(variant.dealt):
        raise InputError(
            message(
                "tableau-size", game=variant.group_title, form="piles", wanted=len(variant.dealt), found=piles
            )
        )


def _is_as_dealt(variant: Variant, tableau: list[list[str]]) -> bool:
    faces = [[code[1].islower() for code in pile] for pile in tableau]
    # A file whose suits are all in one case says nothing about which cards lie face down.
    if len({face for pile in faces for face in pile}) < 2:
        return tuple(map(len, tableau)) == variant.dealt
    return faces == [[True] * (size - 1) + [False] for size in variant.dealt]


def _position(variant: Variant, tableau: list[list[str]], stock: bytes, waste: bytes, home: bytes) -> Deal:
    placement, piles = variant.placement(), [b""] * len(variant.parts)
    piles[piles_lettered(variant, "s")[0]], piles[piles_lettered(variant, "w")[0]] = stock, waste
    for pile, codes in zip(piles_lettered(variant, "t"), tableau):
        faces = [FACE_DOWN * code[1].islower() for code in codes]
        piles[pile] = bytes([card + face for card, face in zip(cards_of(codes), faces)])
    for card in sorted(home):
        piles[placement.pile_for([b""] * len(piles), piles_lettered(variant, "f")[0], card)] += bytes([card])
    return placement.deal(piles)
