"""Any sheet is dealt, played, saved, linked, exported, set up, laid out and described."""

import json

from patience.formats.deal_files import read_game, write_game
from patience.formats.links import read_link, write_link
from patience.formats.notation import play_all
from patience.games import placement_of, variant_named
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.rules.deals import SplitMix64, numbered_deal
from patience.storage.memory import MemoryStorage
from patience.storage.records import Records
from patience.ui.view.layout import Layout
from patience.ui.view.pile_views import layout_view, pile_view
from patience.ui.view.sizing import Space
from tests.conformance.sheets import random_sheet

SIZES = ((360, 540), (844, 340), (1440, 840))


def outlasts_its_forms(history):
    """Requires a save, a link and a file each to give the game back."""
    variant, position, storage = history.variant, history.position, MemoryStorage()
    attempt = Attempt(history, "game", practice=True)
    attempt.started = True
    Records(storage).replace(None, attempt, 0, 1)
    link = read_link(write_link(history, True))
    linked = History(link.deal)
    play_all(linked, link.moves)
    for again in (
        Records(storage).load(variant.name, True).history,
        linked,
        read_game(json.loads(write_game(history))),
    ):
        assert (again.variant.key, again.played()) == (variant.key, history.played()), variant.name
        assert (again.position.key(), again.position.score) == (position.key(), position.score), variant.name


def laid_out(position):
    """Requires each pile to have a place of its own on the table."""
    for width, height in SIZES:
        layout = Layout(position.variant, Space(width, height), False, False)
        places = [layout.places[pile] for pile in range(len(position.piles))]
        wide, high = layout.card_width, layout.card_height
        for pile, (x, y) in enumerate(places):
            assert 0 <= x <= width - wide, (position.variant.name, width)
            assert 0 <= y <= height - high, (position.variant.name, width)
            covered = [other for other in range(len(places)) if layout.overlap(position, other, x, y)]
            assert covered == [pile], (position.variant.name, width, pile, covered)
        yield (
            layout_view(layout)["print"],
            [pile_view(position, layout, pile)["label"] for pile in range(len(places))],
        )


def set_up_again(position):
    """The game that starts from what the player knows of this position."""
    seen = position.variant.as_seen(position)
    given = History(placement_of(position.variant).deal(seen.piles, seen.passes))
    found = given.position
    assert (found.key(), found.base) == (seen.key(), seen.base), position.variant.name
    return given


def case_random_sheets(first=0, count=16):
    for seed in range(first, first + count):
        variant, chance = variant_named(random_sheet(seed)), SplitMix64(seed)
        history = History(numbered_deal(variant, seed + 1))
        yield variant.name, variant.key, variant.title, variant.introduction()
        while history.cursor < 25 and (moves := history.position.legal_moves()):
            before, move = history.position, moves[chance.below(len(moves))]
            history.play(move)
            after = history.position
            yield (
                variant.directions(before, move),
                variant.report(before, move, after),
                variant.figures(after),
            )
        yield from laid_out(history.position)
        outlasts_its_forms(history)
        if variant.cards_home(history.position) or not variant.foundations.base_dealt:
            outlasts_its_forms(set_up_again(history.position))
