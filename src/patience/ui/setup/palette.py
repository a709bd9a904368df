"""Choosing a card: a button for each, or its rank and then its suit by key."""

from patience.rules.cards import CARD_BY_CODE, DECK, RANKS, SUITS, card_code, card_name, short_name
from patience.ui.markup import Node, element
from patience.ui.output import Data

# Its script and styles are fetched only when it is first shown.
ADD_ON = "palette.js"

_RANK_KEYS = {"1": "A", "0": "T"}  # So `10` is a ten, too.


def palette(choices: list[int], pack: list[int]) -> Node:
    """The cards that cannot be chosen keep their places, so that a finger learns where each is."""
    available, present = set(choices), set(pack)
    return element(
        "div.palette", {"role": "group"}, *[_key(card, card in available) for card in DECK if card in present]
    )


def _key(card: int, available: bool) -> Node:
    # Tab passes them by, since typing is quicker than 52 stops.
    attributes = {"data-do": "pick-card", "value": card_code(card), "tabindex": "-1"}
    node = element("button", attributes, short_name(card))
    node[1]["aria-label"] = card_name(card)
    if not available:
        node[1]["aria-disabled"] = "true"
    return node


class CardTyping:
    def __init__(self) -> None:
        self._rank = ""
        self.card = 0  # The one that the last key finished.

    def takes(self, intent: Data) -> bool:
        """Whether the key is a part of a card. Any other forgets a rank that was typed."""
        key, rank = intent["key"].upper(), self._rank
        if key == "SHIFT":
            return False
        self._rank, self.card = "", 0
        if intent["command"] or len(key) != 1:
            return False
        if rank and key in SUITS:
            self.card = CARD_BY_CODE[rank + key]
        elif rank == "A" and key in "123":
            self._rank = RANKS[9 + int(key)]
        elif _RANK_KEYS.get(key, key) in RANKS:
            self._rank = _RANK_KEYS.get(key, key)
        return bool(self._rank or self.card)
