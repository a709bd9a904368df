"""A link's fragment: `GAME`, or that and `/12345`, `/cards-...` or `/piles-...`, perhaps with `/MOVES`.

Any of these may end in `/name=...`, which is what its sender calls the game.
"""

from patience.formats.names import read_deal_number, read_variant
from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.deals import Deal, numbered_deal
from patience.rules.errors import InputError
from patience.rules.position import Variant

LONGEST_LINK = 200_000
NAME_MARK = "/name="

_CARDS, _PILES = "cards-", "piles-"
# Chat programs take the sentence's punctuation for a part of the link.
_TRAILING = " /.,;:!?)]>'\"*_"


class Link:
    """`deal` is None when only the game is named. The rest is as in a `Reading`."""

    def __init__(
        self, variant: Variant, deal: Deal | None, moves: list[str], notes: list[Message] | None = None
    ) -> None:
        self.variant = variant
        self.deal = deal
        self.moves = moves
        self.notes = notes or []


def read_link(fragment: str) -> Link:
    if len(fragment) > LONGEST_LINK:
        raise InputError(message("link-too-long", most=LONGEST_LINK))
    fragment = fragment.partition(NAME_MARK)[0]
    if "%" in fragment or fragment.count("/") > 1 or _CARDS in fragment or _PILES in fragment:
        # Imported late, since the page reads a link as it starts, and most links need none of this.
        from patience.formats import link_codes

        fragment = link_codes.percent_decoded(fragment)
    parts = fragment.rstrip(_TRAILING).lstrip("/").split("/", 3)
    variant = read_variant(parts[0])
    if len(parts) == 1:
        return Link(variant, None, [])
    if len(parts) > 3:
        raise InputError(message("link-too-many-parts"))
    if parts[1].startswith(_CARDS):
        deal = link_codes.unpack_deal(variant, parts[1][len(_CARDS) :])
    elif parts[1].startswith(_PILES):
        deal = link_codes.unpack_position(variant, parts[1][len(_PILES) :])
    else:
        deal = numbered_deal(variant, read_deal_number(parts[1]))
    if len(parts) == 2:
        return Link(variant, deal, [])
    from patience.formats.reading import Reading

    reading = Reading(deal, link_codes.unpack_moves(variant, parts[2]))
    return Link(variant, deal, reading.moves, reading.notes)


def name_in(fragment: str) -> str:
    from patience.formats.link_codes import percent_decoded

    return percent_decoded(fragment.partition(NAME_MARK)[2].rstrip(_TRAILING))


def write_link(history: History, with_moves: bool) -> str:
    """The fragment, without its `#`: only signs that chat programs leave as they are."""
    deal = history.deal
    moves = history.played() if with_moves else []
    if deal.number is not None and not moves:
        return f"{deal.variant.name}/{deal.number}"
    from patience.formats import link_codes

    if deal.given:
        parts = [deal.variant.name, _PILES + link_codes.pack_position(deal.given)]
    else:
        parts = [deal.variant.name, str(deal.number or _CARDS + link_codes.pack_deal(deal))]
    return "/".join(parts + [link_codes.pack_moves(deal.variant, moves)] if moves else parts)
