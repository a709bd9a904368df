"""Positions, as the `piles` of a file or a save."""

from patience.formats.piles import written_cards
from patience.formats.typed import excerpt, plain
from patience.locales.message import message
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD, card_code
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.position import Position
from patience.rules.variant import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def read_position(variant: Variant, piles: object, pass_number: object = None) -> Deal:
    placement = variant.placement()
    return placement.deal(written_piles(variant, piles), passes_before(placement.passes, pass_number))


def written_piles(variant: Variant, piles: object) -> list[bytes]:
    if not isinstance(piles, dict):
        raise InputError(message("piles-not-object"))
    written = [b""] * len(variant.parts)
    for key in sorted(piles):
        pile = pile_named(variant, key)
        if pile is None:
            raise InputError(message("position-no-such-pile", game=variant.group_title, text=excerpt(key)))
        place = message("position-place", name=variant.pile_names[pile])
        if written[pile]:
            raise InputError(message("pile-given-twice", place=place))
        written[pile] = b"" if piles[key] is None else written_cards(piles[key], place)
    return written


def pile_named(variant: Variant, text: str) -> int | None:
    """The only pile of its kind may go without its number."""
    name, piles = plain(text).lower(), variant.pile_by_name
    return piles.get(name, None if name + "2" in piles else piles.get(name + "1"))


def piles_lettered(variant: Variant, letter: str) -> tuple[int, ...]:
    return tuple([pile for pile, part in enumerate(variant.parts) if part.letter == letter])


def passes_before(most: int, pass_number: object) -> int:
    if pass_number is None:
        return 0
    if type(pass_number) is not int or not 1 <= pass_number <= most:
        raise InputError(message("pass-out-of-range", most=most))
    return pass_number - 1


def position_fields(position: Position) -> list[tuple[str, object]]:
    """What stands for the position in a file or a save."""
    fields: list[tuple[str, object]] = [("piles", piles_data(position.variant, position.piles))]
    return fields + [("pass", position.passes + 1)] if position.passes else fields


def piles_data(variant: Variant, piles: "Sequence[bytes]") -> dict[str, str]:
    return {
        name: " ".join([written_code(card) for card in cards])
        for name, cards in zip(variant.pile_names, piles)
        if cards
    }


def written_code(card: int) -> str:
    code = card_code(card % FACE_DOWN)
    return "<" + code + ">" if card > FACE_DOWN + UNKNOWN_CARD else code
