"""Every mixture of the building games' policies, put to each engine that might be asked."""

import itertools
import random

from patience.games.parts import policies
from patience.rules.deals import numbered_deal
from tests.solver import klondike_games, one_pass_games
from tests.solver.games import relative

BUILDS = (policies.DOWN_ALTERNATING, policies.DOWN_ANY_SUIT, policies.DOWN_IN_SUIT)
VACANCIES = (policies.KING_ONLY, policies.WASTE_CARD_ONLY, policies.NOTHING, policies.ANY_CARD)
UPS = (policies.UP_IN_SUIT, policies.UP_ANY_SUIT)
EITHER = (False, True)


def mixtures(engine):
    """One deck is laid out as Klondike's is, and two on a small open tableau."""
    choices = itertools.product((1, 2), BUILDS, VACANCIES, UPS, EITHER, EITHER, EITHER, EITHER, (1, 2, 3))
    for decks, *rules, reserved, moves_runs, recycles, draw in choices:
        yield relative(
            decks,
            *rules,
            engine=engine,
            dealt=(1, 2, 3, 4, 5, 6, 7) if decks == 1 else (3,) * 4,
            face_down=decks == 1,
            moves_runs=moves_runs,
            suits=("SHDC" if decks == 1 else "CCDDHHSS") * reserved,
            wastes=1 if decks == 1 else 4 - draw,
            draw=draw,
            recycle_cost=0 if recycles else None,
        )


def positions_of(variant, seed):
    """A deal, and then endgames."""
    yield numbered_deal(variant, seed).start()
    chance = random.Random(seed)
    for size in range(8, 16, 2):
        if variant.decks == 1:
            yield klondike_games.endgame(variant, chance)
        else:
            yield one_pass_games.endgame(variant, 100 * seed + size, size)
