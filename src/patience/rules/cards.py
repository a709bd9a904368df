"""A card is a small integer, `rank * 4 + suit`, so that a pile can be `bytes`."""

from patience.locales.message import Message, message

RANKS = "A23456789TJQK"
# Black and red alternate, so that a card's lowest bit is its colour.
SUITS = "CDSH"
ACE = 1
KING = 13

NO_CARD = 0
UNKNOWN_CARD = 1  # It has no rank, so nothing goes on it, and it goes on nothing.
FACE_DOWN = 64  # Added to a tableau card until it turns up.


def card_of(rank: int, suit: str) -> int:
    return rank * 4 + SUITS.index(suit)


def rank_of(card: int) -> int:
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def colour_of(card: int) -> int:
    return card & 1


def card_code(card: int) -> str:
    """The card as files spell it: `7H`."""
    return "??" if card == UNKNOWN_CARD else RANKS[(card >> 2) - 1] + SUITS[card & 3]


def card_name(card: int) -> Message:
    if card == UNKNOWN_CARD:
        return message("card-unknown")
    return message("card", rank=card >> 2, suit=SUITS[card & 3])


def card_names(cards: bytes) -> list[Message]:
    """Top card first, since that is the one a listener most needs."""
    return [card_name(card) for card in reversed(cards)]


# Numbered deals shuffle this order, so it never changes.
DECK = bytes([card_of(rank, suit) for suit in "CDHS" for rank in range(ACE, KING + 1)])
CARD_BY_CODE = {card_code(card): card for card in DECK}
