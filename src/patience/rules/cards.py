"""A card is a small integer, `rank * 4 + suit`, so that a pile can be `bytes`."""

from patience.locales.message import Message, message, spelt

RANKS = "A23456789TJQK"
# Black and red alternate, so that a card's lowest bit is its colour.
SUITS = "CDSH"
_SIGNS = {"C": "\u2663", "D": "\u2666", "H": "\u2665", "S": "\u2660"}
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


def counted_from(base: int, card: int) -> int:
    """The card that this one counts as, where the rank `base` counts as the ace. Ranks wrap round."""
    return (card - 4 * base) % (4 * KING) + 4 * ACE if ACE <= card >> 2 <= KING else card


def card_code(card: int) -> str:
    """The card as files spell it: `7H`."""
    return "??" if card == UNKNOWN_CARD else RANKS[(card >> 2) - 1] + SUITS[card & 3]


def short_name(card: int) -> str:
    """The card as its face shows it."""
    code = card_code(card)
    return code[0].replace("T", "10") + _SIGNS.get(code[1], code[1])


def card_shown(card: int) -> Message:
    """For a message about a file or a set-up."""
    return spelt(short_name(card), card_code(card))


def card_name(card: int) -> Message:
    if card == UNKNOWN_CARD:
        return message("card-unknown")
    return message("card", rank=card >> 2, suit=SUITS[card & 3])


def rank_name(rank: int) -> Message:
    return message("rank", rank=rank)


def card_names(cards: bytes) -> list[Message]:
    """Top card first, since that is the one a listener most needs."""
    return [card_name(card) for card in reversed(cards)]


# Numbered deals shuffle this order, so it never changes.
DECK = bytes([card_of(rank, suit) for suit in "CDHS" for rank in range(ACE, KING + 1)])
CARD_BY_CODE = {card_code(card): card for card in DECK}
