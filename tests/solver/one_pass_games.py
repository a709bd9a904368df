"""Variants, seeded endgames and requests for the tests of the one-pass solver and players."""

import itertools
import random

from patience.analysis.protocol import HINT
from patience.games.stocks import STOCK_PILE
from patience.rules.cards import ACE, KING, card_of
from patience.rules.position import Position
from tests.solver.asking import ask
from tests.solver.games import BRISTOL, DOVER, LUCAS, each_of, relative

every_game = each_of([DOVER, BRISTOL, LUCAS])


def relatives():
    """Every mixture of the rules, on a small tableau."""
    mixtures = itertools.product(
        ("decks=1", "decks=2"),
        ("build=alternating", "build=any", "build=suit"),
        ("empty=king", "empty=waste", "empty=none", "empty=any"),
        ("foundations=suit", "foundations=any"),
        ("back=no", "back=yes"),
    )
    for index, rules in enumerate(mixtures):
        stock = "draw=2" if index % 5 > 2 else f"wastes={1 + index % 3}"
        if (variant := relative(",".join([*rules, stock]))).engine == "one_pass":
            yield variant


def plan(position, **limits):
    """The expert's moves, given only the cards that show."""
    return ask(HINT, position.variant.as_seen(position), **limits).moves()


def endgame(variant, seed, cards_out):
    """So many cards off the foundations, from as few suits as chance allows, with low ones mostly buried."""
    chance = random.Random(seed)
    suits = "CCDDHHSS"[:: 3 - variant.decks]
    heights = [KING] * len(suits)
    appetites = [chance.random() ** 5 for _ in suits]
    for _ in range(cards_out):
        can_give = [index for index, height in enumerate(heights) if height > variant.foundations.aces_dealt]
        heights[chance.choices(can_give, [appetites[index] for index in can_give])[0]] -= 1
    piles = [b""] * len(variant.pile_names)
    out = []
    for pile, suit, height in zip(variant.foundations.piles, suits, heights, strict=True):
        cards = [card_of(rank, suit) for rank in range(ACE, KING + 1)]
        piles[pile] = bytes(cards[:height])
        out += cards[height:]
    disorder = chance.choice((12, 40, 200))
    out.sort(key=lambda card: card + disorder * chance.random())
    tableau = variant.tableau.piles
    if variant.sheet.values["empty"] != "any":  # Else a vacancy nearly always wins.
        tableau = tableau[: chance.randint(2, len(tableau))]
    heaps = [*tableau, *chance.choice(([], variant.wastes, [*variant.wastes, STOCK_PILE]))]
    places = [*tableau, *chance.choices(heaps, k=cards_out)][:cards_out]
    chance.shuffle(places)
    for pile, card in zip(places, out, strict=True):
        piles[pile] += bytes([card])
    return Position(variant, tuple(piles))
