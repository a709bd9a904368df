"""Seeded Klondike endgames, small enough for a search with no pruning."""

from patience.games.stocks import STOCK_PILE
from patience.rules.cards import ACE, FACE_DOWN, KING, card_of
from patience.rules.position import Position


def endgame(variant, chance):
    """Uneven foundations, low cards mostly buried, some runs, and a stock that is part way through a pass."""
    foundations, out = [], []
    for ace in [card_of(ACE, suit) for suit in "SHDC"]:
        suit = bytes(range(ace, ace + 4 * KING, 4))
        height = chance.randint(5, 11)
        foundations.append(suit[:height])
        out += suit[height:]

    chance.shuffle(out)
    spare = [out.pop() for _ in range(chance.randint(0, len(out) // 3))]
    out.sort(key=lambda card: card + 20 * chance.random())
    columns = [[] for _ in variant.tableau.piles]
    places = [columns[size - 1] for size in range(chance.randint(4, 7), 8) for _ in range(size)]
    chance.shuffle(places)
    for column, card in zip(places, out, strict=False):
        column.append(card)
    for column in columns:
        column[:-1] = [card + FACE_DOWN for card in column[:-1]]

    talon = b""
    for card in spare + out[len(places) :]:
        hosts = [
            column for column in columns if column and card in variant.tableau.build.takes(column[-1], ACE)
        ]
        if hosts and chance.random() < 0.5:
            chance.choice(hosts).append(card)
        else:
            talon += bytes([card])
    turned = chance.randint(0, len(talon))
    return Position(variant, (talon[turned:], talon[:turned], *foundations, *map(bytes, columns)))


def neighbour(position, chance):
    """The position with two cards exchanged, neither of them in a run or on a foundation."""
    variant, piles = position.variant, [bytearray(pile) for pile in position.piles]
    talon = (STOCK_PILE, *variant.wastes)
    places = [(pile, index) for pile in talon for index in range(len(piles[pile]))]
    for pile in variant.tableau.piles:
        free = position.face_down(pile) + (position.liftable(pile) == 1)
        places += [(pile, index) for index in range(free)]
    chosen = chance.sample(places, 2)
    cards = [piles[pile][index] % FACE_DOWN for pile, index in chosen]
    for (pile, index), card in zip(chosen, reversed(cards), strict=True):
        piles[pile][index] = piles[pile][index] & FACE_DOWN | card
    return Position(variant, tuple(map(bytes, piles)))
