"""A few sheets that between them pair the values of any two keys, and small endgames of any sheet."""

import itertools
import random
from functools import cache

from patience.games import placement_of, sheet_named, variant_named
from patience.rules.cards import ACE, FACE_DOWN, KING, SUITS, card_of, rank_of, suit_of
from patience.rules.deals import numbered_deal
from patience.rules.errors import InputError
from tests.conformance.sheets import random_sheet


def _pairs(name):
    """A number counts only as 0, 1 or more, and a list as a list."""
    values = sheet_named(name).values
    kinds = {key: min(value, "2") if value.isdigit() else value for key, value in values.items()}
    kinds |= {key: "list" for key in ("columns", "hidden") if values[key][0].isdigit()}
    return set(itertools.combinations(sorted(({"stock": "none"} | kinds).items()), 2))


@cache
def paired_sheets():
    """Each pair that 600 random sheets show, in as few of them as a greedy choice finds."""
    fresh = {name: _pairs(name) for name in map(random_sheet, range(600))}
    chosen = []
    while any(fresh.values()):
        chosen.append(max(fresh, key=lambda name: len(fresh[name])))
        met = fresh[chosen[-1]]
        fresh = {name: pairs - met for name, pairs in fresh.items()}
    return [variant_named(name) for name in chosen]


def endgame(variant, seed, cards_out=9):
    """A possible position with about so many cards off the foundations, all known. None if the try fails."""
    chance, placement = random.Random(seed), placement_of(variant)
    piles, out = _homes(variant, chance, cards_out)
    chance.shuffle(out)
    columns = variant.tableau.piles[: chance.randint(1, 4)]
    others = [pile for pile in range(variant.first_foundation) if chance.random() < 0.5]
    for card in out:
        pile = chance.choice(
            [*columns, *columns, *[pile for pile in others if len(piles[pile]) < placement.room(pile)]]
        )
        piles[pile] += bytes([card])
    for pile in variant.tableau.piles if variant.tableau.is_built else ():
        piles[pile] = bytes(card + FACE_DOWN for card in piles[pile][:-1]) + piles[pile][-1:]
    try:
        return placement.deal(piles, chance.randrange(placement.passes)).start()
    except InputError:
        return None


def _homes(variant, chance, cards_out):
    foundations, base = variant.foundations, numbered_deal(variant, chance.randint(1, 99)).start().base
    kings = [card for card in sorted(placement_of(variant).cards) if rank_of(card) == KING]
    suits = [SUITS[suit_of(card)] for card in foundations.aces or kings]
    heights = [KING] * len(suits)
    appetites = [chance.random() ** 3 for _ in suits]
    if variant.takes_runs:
        heights[-1] = 0
    for index in () if variant.takes_runs else chance.choices(range(len(suits)), appetites, k=cards_out):
        heights[index] = max(heights[index] - 1, ACE)
    piles, out = [b""] * len(variant.parts), []
    for pile, suit, height in zip(foundations.piles, suits, heights, strict=True):
        cards = [card_of((base + step - 1) % KING + 1, suit) for step in range(KING)]
        piles[pile] = bytes(cards[:height])
        out += cards[height:]
    return piles, out
