"""Games to read and write, and ways to spoil their text."""

import json
import random

from patience.formats.deal_files import write_game
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import Deal, numbered_deal
from tests.conformance.sheets import SAMPLED

VARIANTS = [variant_named(name) for name in SAMPLED]
KLONDIKE_1, KLONDIKE_3, DOVER, BRISTOL, LUCAS, FREECELL = VARIANTS[:6]
PYRAMID = variant_named("pyramid")

# What a slip of the hand, a bad paste or a hostile author might leave in a text.
DEBRIS = [
    *'{}[],:"\\/-#% \n\r\t\0\x1b\x7f019aAsStTfKH.e',
    *"\xe9\xa0\u017f\u212a\u0663\u202e\u2665\ufeff\U0001f600",
    *["null", "true", "1e999", "10", "\\u", "\\ud83d", "%ff", "%2F", "finish", "[]", "{}", '""'],
]


def random_game(variant, seed, *, numbered=True):
    chance = random.Random(seed)
    deal = numbered_deal(variant, chance.randrange(1, 2**53))
    history = History(deal if numbered else Deal(variant, deal.tableau, deal.stock))
    for _ in range(chance.randrange(40)):
        if moves := history.position.legal_moves():
            history.play(chance.choice(moves))
    return history


def fields_of(history):
    return json.loads(write_game(history))


def essence(history):
    deal = history.deal
    return deal.variant.name, deal.number, deal.tableau, deal.stock, history.played()


def spoiled(text, chance):
    for _ in range(chance.choice([1, 1, 2, 5])):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice([0, 0, 1, 1, 2, 6, 1000])
        text = text[:start] + chance.choice(["", chance.choice(DEBRIS)]) + text[end:]
    return text
