"""Cards as people write them, and the check that they make a deal."""

from patience.formats.typed import excerpt, ordinary, replaced
from patience.locales.message import Message, message, spelt
from patience.rules.cards import (
    CARD_BY_CODE,
    DECK,
    FACE_DOWN,
    UNKNOWN_CARD,
    card_code,
    card_shown,
    short_name,
)
from patience.rules.deals import Deal
from patience.rules.errors import InputError
from patience.rules.position import Variant

_SUIT_SIGNS = (("C", "\u2663\u2667"), ("D", "\u2666\u2662"), ("H", "\u2665\u2661"), ("S", "\u2660\u2664"))
_NUMERIC_RANKS = (("10", "T"), ("11", "J"), ("12", "Q"), ("13", "K"), ("1", "A"))
_MOST_CARDS_NAMED = 6


def tableau_codes(variant: Variant, written: object) -> list[list[str]]:
    if not isinstance(written, list):
        raise InputError(message("tableau-not-list", form=variant.dealt_in))
    return [card_codes(pile, _place(variant, index)) for index, pile in enumerate(written)]


def stock_codes(written: object) -> list[str]:
    return card_codes(written, message("dealt-stock"))


def plain_cards(text: str) -> str:
    """As `ordinary`, with the suits' signs as letters."""
    for letter, signs in _SUIT_SIGNS:
        text = replaced(text, signs, letter)
    return ordinary(text)


def cards_of(codes: list[str]) -> bytes:
    return bytes([CARD_BY_CODE[code.upper()] for code in codes])


def written_cards(written: object, place: Message) -> bytes:
    """A pile of a position: `??` or `?` is an unknown card, and those between `<` and `>` lie face down."""
    if isinstance(written, list) and all(isinstance(item, str) for item in written):
        written = " ".join(written)
    if not isinstance(written, str):
        return cards_of(card_codes(written, place))
    cards: list[int] = []
    hidden = 0
    written = plain_cards(written).replace("??", "?")
    for sign in "<>?":
        written = written.replace(sign, "," + sign + ",")
    for piece in written.split(","):
        if piece == "?":
            cards.append(UNKNOWN_CARD)
        elif piece == (">" if hidden else "<"):
            hidden = FACE_DOWN - hidden
        else:
            cards += [card + hidden for card in cards_of(card_codes(piece, place))]
    if hidden:
        raise _not_a_card("<", place)
    return bytes(cards)


def checked_deal(variant: Variant, tableau: list[bytes], stock: bytes) -> Deal:
    """The deal, if a shuffle of this variant could have given it."""
    game, sizes = variant.group_title, variant.dealt
    if len(tableau) != len(sizes):
        raise InputError(
            message("tableau-size", game=game, form=variant.dealt_in, wanted=len(sizes), found=len(tableau))
        )
    _check_pack(variant, b"".join(tableau) + stock)
    for index, (pile, size) in enumerate(zip(tableau, sizes)):
        if len(pile) != size:
            place = _place(variant, index)
            raise InputError(message("dealt-size", game=game, place=place, wanted=size, found=len(pile)))
    for index, pile in enumerate(tableau):
        if pile != variant.settled(pile):
            cards = variant.settled(pile)
            proper = spelt(" ".join(map(short_name, cards)), " ".join(map(card_code, cards)))
            raise InputError(message("dealt-unsettled", game=game, number=index + 1, cards=proper))
    return Deal(variant, tuple(tableau), stock)


def _place(variant: Variant, index: int) -> Message:
    return message("dealt-place", form=variant.dealt_in, number=str(index + 1))


def card_codes(written: object, place: Message) -> list[str]:
    """The cards of a list or of one string, each as two letters, in the letter case that they came in."""
    if isinstance(written, str):
        return [
            code
            for word in replaced(plain_cards(written), ",;", " ").split()
            for code in _codes_in(word, place)
        ]
    if not isinstance(written, list):
        raise InputError(message("cards-not-text", place=place))
    codes = []
    for item in written:
        if not isinstance(item, str):
            raise InputError(message("card-not-text", place=place))
        codes += [item] if item in CARD_BY_CODE else card_codes(item, place)
    return codes


def _codes_in(word: str, place: Message) -> list[str]:
    lettered = word
    for number, letter in _NUMERIC_RANKS if "1" in word else ():
        lettered = lettered.replace(number, letter)
    # Paired by an iterator, since MicroPython takes linear time to index a string.
    letters = iter(lettered + " ")
    codes = []
    for rank, suit in zip(letters, letters):
        if (rank + suit).upper() not in CARD_BY_CODE:
            if rank + suit == "??":
                raise InputError(message("unknown-in-deal"))
            raise _not_a_card(word, place)
        codes.append(rank + suit)
    return codes


def _not_a_card(word: str, place: Message) -> InputError:
    return InputError(message("not-a-card", text=excerpt(word), place=place, ten=spelt("10S", "TS")))


def _check_pack(variant: Variant, cards: bytes) -> None:
    pack = variant.pack()
    if sorted(cards) == sorted(pack):
        return
    faults = []
    for card in DECK:
        code, found, wanted = card_shown(card), cards.count(bytes([card])), pack.count(card)
        if found < wanted:
            faults.append(message("card-missing", card=code, found=found))
        elif found > wanted:
            faults.append(message("card-repeated" if wanted else "card-unlisted", card=code, found=found))
    if len(faults) > _MOST_CARDS_NAMED:
        faults[_MOST_CARDS_NAMED - 1 :] = [message("cards-wrong", count=len(faults) - _MOST_CARDS_NAMED + 1)]
    faults = faults or [message("cards-wrong", count=len(cards) - len(pack))]
    raise InputError(message("not-the-pack", count=len(pack), game=variant.group_title, faults=faults))
