"""The games that have an engine, and relatives of them."""

import pytest

from patience.games import NAMES, variant_named
from patience.games.parts.building import BuildingGame
from patience.games.parts.stocks import Stock
from patience.games.parts.targets import Foundations, Tableau

KLONDIKE_1, KLONDIKE_3, DOVER, BRISTOL, LUCAS, FREECELL = map(variant_named, NAMES[:6])
PYRAMID = variant_named("pyramid")
VARIANTS = [variant_named(name) for name in NAMES]


def each_of(variants):
    return pytest.mark.parametrize("variant", variants, ids=lambda variant: variant.name)


every_variant = each_of(VARIANTS)
every_solved_variant = each_of([variant for variant in VARIANTS if variant.engine])
each_draw = each_of([KLONDIKE_1, KLONDIKE_3])


def relative(
    decks,
    build,
    empty,
    up,
    gives_back,
    *,
    engine="one_pass",
    dealt=(3,) * 4,
    suits="",
    wastes=1,
    draw=1,
    recycle_cost=None,
    **tableau,
):
    variant = BuildingGame(
        "relative",
        tableau=Tableau(dealt, build, empty, **tableau),
        foundations=Foundations(4 * decks, up, gives_back=gives_back, suits=suits),
        stock=Stock(wastes=wastes, draw=draw, recycle_cost=recycle_cost),
    )
    variant.engine = engine
    return variant
