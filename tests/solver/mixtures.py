"""Every mixture of the rules that an engine is asked about."""

import itertools
import random

from patience.games import variant_named
from patience.rules.deals import numbered_deal
from patience.rules.errors import InputError
from tests.solver import klondike_games, one_pass_games

CHOICES = (
    ("columns=1-2-3-4-5-6-7,hidden=all", *(f"decks=2,columns=3-3-3-3,wastes={count}" for count in (1, 3))),
    ("build=alternating", "build=colour", "build=any", "build=suit"),
    ("empty=king", "empty=waste", "empty=none", "empty=any"),
    ("foundations=suit", "foundations=any"),
    ("back=no", "back=yes"),
    ("start=none", "start=aces"),
    ("carry=one", "carry=run"),
    ("passes=1", "passes=2", "passes=any"),
    ("draw=1", "draw=3"),
)


def mixtures(engine):
    """One deck is laid out as Klondike's is, and two on a small open tableau."""
    for rules in itertools.product(*CHOICES):
        try:
            variant = variant_named(",".join(rules))
        except InputError:
            continue
        if variant.engine == engine:
            yield variant


def positions_of(variant, seed):
    """A deal, and then endgames."""
    yield numbered_deal(variant, seed).start()
    chance = random.Random(seed)
    for size in range(8, 16, 2):
        if variant.decks == 1:
            yield klondike_games.endgame(variant, chance)
        else:
            yield one_pass_games.endgame(variant, 100 * seed + size, size)
