"""The games of removal, relatives that use the rest of the engine's rules, and their endgames."""

from random import Random

from patience.games import sheet_named, variant_named
from patience.games.removal.neighbours import Neighbours
from patience.games.removal.pairing import Pairing
from patience.games.removal.tableaux import Columns, peaks
from patience.rules.deals import Deal, numbered_deal
from patience.rules.position import TURN
from tests.rules.layouts import positions_along
from tests.solver.games import each_of

REMOVAL_GAMES = [variant_named(name) for name in ("pyramid", "tripeaks", "golf")]
BLACK_HOLE = variant_named("black-hole")
HOUSE_GAMES = [variant_named(name) for name in ("golf,wrap=yes", "pyramid,passes=2", "pyramid,passes=9")]
RELATIVES = [
    Pairing(sheet_named("pyramid,passes=2"), Columns(5, 4), passes=2),
    Pairing(sheet_named("pyramid,passes=1"), peaks(2, 4), passes=1),
    Neighbours(sheet_named("golf,wrap=yes"), Columns(6, 5), wraps=True),
    Neighbours(sheet_named("tripeaks"), peaks(2, 5), wraps=False),
]

every_removal_game = each_of(REMOVAL_GAMES)
with_relatives = each_of([*REMOVAL_GAMES, *RELATIVES, *HOUSE_GAMES])


def eager_game(variant, seed):
    """The positions of a game in which cards are mostly removed when they can be. None is won."""
    random, position = Random(seed), numbered_deal(variant, seed).start()
    while moves := position.legal_moves():
        yield position
        position = position.after(random.choices(moves, [1 if move == TURN else 9 for move in moves])[0])


def deal_with_unshown_cards_shuffled(history, random):
    deal, unshown = history.deal, set(history.variant.pack())
    for position in positions_along(deal.start(), history.played()):
        for pile, part in enumerate(deal.variant.parts):
            unshown -= set(part.in_view(position, pile))
    swap = bytes.maketrans(bytes(sorted(unshown)), bytes(random.sample(sorted(unshown), len(unshown))))
    return Deal(
        deal.variant, tuple(cards.translate(swap) for cards in deal.tableau), deal.stock.translate(swap)
    )
