"""The numbered deals of Microsoft's FreeCell."""

from patience.rules.cards import CARD_BY_CODE, RANKS

COLUMNS = (7, 7, 7, 7, 6, 6, 6, 6)
_MODULUS = 2**31
_PACK = [CARD_BY_CODE[rank + suit] for rank in RANKS for suit in "CDHS"]


def shuffled_pack(number: int) -> list[int] | None:
    """Column after column. None past the last of Microsoft's numbers."""
    if number >= _MODULUS:
        return None
    pack = list(_PACK)
    columns: list[list[int]] = [[] for _ in COLUMNS]
    state = number
    for place in range(len(pack)):
        state = (214013 * state + 2531011) % _MODULUS
        chosen = (state >> 16) % len(pack)
        pack[chosen], pack[-1] = pack[-1], pack[chosen]
        columns[place % len(columns)].append(pack.pop())
    return [card for column in columns for card in column]
