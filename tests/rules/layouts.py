"""Positions for tests: written by hand, or reached by seeded random play."""

import itertools
import random

import pytest

from patience.formats.notation import parse_move
from patience.games import variant_named
from patience.play.history import History
from patience.rules.cards import CARD_BY_CODE, FACE_DOWN, card_of, rank_of
from patience.rules.deals import numbered_deal
from patience.rules.position import TURN, Position
from tests.conformance.sheets import SAMPLED

VARIANTS = [variant_named(name) for name in SAMPLED]
KLONDIKE_1, KLONDIKE_3, DOVER, BRISTOL, LUCAS, FREECELL = VARIANTS[:6]
PYRAMID = variant_named("pyramid")

every_variant = pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)


def layout(variant, **piles):
    """As in `layout(DOVER, t1="?2C 7H", f1="5S")`: `?` is face down, and a foundation names its top card."""
    cards = [b""] * len(variant.pile_names)
    for name, text in piles.items():
        pile = variant.pile_by_name[name]
        if name[0] == "f":
            cards[pile] = bytes(card_of(rank, text[1]) for rank in range(1, rank_of(CARD_BY_CODE[text]) + 1))
        else:
            cards[pile] = bytes(
                CARD_BY_CODE[code[-2:]] + FACE_DOWN * (code[0] == "?") for code in text.split()
            )
    return Position(variant, tuple(cards))


def line_of(position, text):
    line = []
    for word in text.split():
        line.append(parse_move(position, word))
        position = position.after(line[-1])
    return line


def after(position, text):
    for move in line_of(position, text):
        position = position.after(move)
    return position


def state(position):
    return position.piles, position.score, position.count


def every_move(position):
    """Legal or not. Each pair of piles has a move of one card, and one for each longer run."""
    between, piles = position.variant.move_between, range(len(position.piles))
    counts = {source: range(1, max(position.liftable(source), 1) + 1) for source in piles}
    return {TURN} | {
        between(position, source, target, count)
        for source in piles
        for target in piles
        for count in counts[source]
    }


def random_game(variant, seed, length):
    """Yields one history after each move. It leans to the stock and the foundations, to get somewhere."""
    chance = random.Random(seed)
    history = History(numbered_deal(variant, seed))
    for _ in range(length):
        moves = history.position.legal_moves()
        if not moves:
            return
        weights = [4 if move == TURN or variant.parts[move[1]].letter == "f" else 1 for move in moves]
        history.play(chance.choices(moves, weights)[0])
        yield history


def positions_along(position, line):
    return list(itertools.accumulate(line, Position.after, initial=position))
