"""The small rules by which piles take cards. Each knows the cards it takes, and why no others."""

from patience.locales.message import Message, message
from patience.rules.cards import DECK, KING, NO_CARD, card_name, colour_of, rank_of, suit_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Policy:
    """What a pile takes, given its top card (`NO_CARD` when it is empty).

    `only_from` is the letter of the one part that cards may come from, if there is such a limit.
    """

    def __init__(self, allows: "Callable[[int, int], bool]", reason: Message, only_from: str = "") -> None:
        self._allows = allows
        self._taken: dict[int, tuple[int, ...]] = {}
        self.reason = reason
        self.only_from = only_from

    def takes(self, top: int) -> tuple[int, ...]:
        taken = self._taken.get(top)
        if taken is None:
            taken = self._taken[top] = tuple([card for card in DECK if self._allows(card, top)])
        return taken


def _one_below(card: int, other: int) -> bool:
    return rank_of(card) + 1 == rank_of(other)


DOWN_ALTERNATING = Policy(
    lambda card, top: _one_below(card, top) and colour_of(card) != colour_of(top),
    message("builds-down-alternating"),
)
DOWN_ANY_SUIT = Policy(_one_below, message("builds-down"))
DOWN_IN_SUIT = Policy(
    lambda card, top: _one_below(card, top) and suit_of(card) == suit_of(top), message("builds-down-in-suit")
)

KING_ONLY = Policy(lambda card, _: rank_of(card) == KING, message("empty-takes-king"))
WASTE_CARD_ONLY = Policy(lambda *_: True, message("empty-takes-waste-card"), only_from="w")
NOTHING = Policy(lambda *_: False, message("empty-takes-nothing"))
ANY_CARD = Policy(lambda *_: True, message("empty-takes-any-card"))

UP_IN_SUIT = Policy(
    lambda card, top: _one_below(top, card) and (top == NO_CARD or suit_of(card) == suit_of(top)),
    message("builds-up-in-suit"),
)
UP_ANY_SUIT = Policy(lambda card, top: _one_below(top, card), message("builds-up"))


def reserved_for(ace: int) -> Policy:
    """The rule of a vacant foundation that belongs to one suit."""
    return Policy(lambda card, _: card == ace, message("foundation-reserved", card=card_name(ace)))
