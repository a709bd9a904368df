import pytest

from patience.analysis.dead_ends import dead_end_proof, is_stuck
from patience.analysis.hints import simple_hint
from patience.analysis.jobs import completed
from patience.analysis.progress import seek_progress
from patience.games import progress_from
from patience.games.columns.advice.relaxed import RelaxedSearch
from patience.games.columns.rules import ColumnRules
from patience.games.removal.neighbours import Neighbours
from patience.games.stocks import STOCK_PILE
from patience.rules.position import Position
from patience.rules.progress import turnings
from tests.rules.layouts import layout, random_game
from tests.solver.games import BRISTOL, DOVER, FREECELL, KLONDIKE_1, KLONDIKE_3, PYRAMID, every_variant


def is_progress(start, position):
    variant = start.variant

    def measures(position):
        if not isinstance(variant, ColumnRules):
            return variant.unseen(position), -variant.cards_home(position)
        undealt = sum(len(position.piles[pile]) for pile in (STOCK_PILE, *variant.wastes) if variant.stock)
        return variant.unseen(position), undealt, -variant.cards_home(position)

    return any(now < before for now, before in zip(measures(position), measures(start), strict=True))


def referee(start, limit=300):
    """Whether the position is stuck, by trying every legal move. None if that is too much."""
    queue, seen = [start], {start.key()}
    for position in queue:
        for move in position.legal_moves():
            after = position.after(move)
            if after.key() not in seen:
                if is_progress(start, after):
                    return False
                seen.add(after.key())
                queue.append(after)
        if len(seen) > limit:
            return None
    return True


def relaxed_verdict(position):
    variant = position.variant
    offered = [turned.top(waste) for turned in (position, *turnings(position)) for waste in variant.wastes]
    search = RelaxedSearch(variant, position, [card for card in offered if card])
    while (verdict := search.advance()) is None:
        pass
    return verdict


def late_positions(variant, games):
    recycles = not variant.stock or variant.stock.recycles
    spacing = 1 if isinstance(variant, Neighbours) else 20  # Those games end soon after their stock.
    for seed in range(1, games + 1):
        for history in random_game(variant, seed, 200):
            position = history.position
            if history.cursor % spacing == 0 and (recycles or not position.piles[STOCK_PILE]):
                yield position
        if recycles:  # Random play is slow to use up a stock of many passes.
            while hint := completed(simple_hint(history)):
                history.play(hint.move)
            if not history.position.won():
                yield history.position


@every_variant
def test_it_agrees_with_a_search_of_every_legal_move(variant):
    verdicts = set()
    for position in late_positions(variant, 12):
        expected = referee(position)
        verdicts.add(expected)
        if expected is not None:
            assert is_stuck(position) == expected
            if (
                isinstance(variant, ColumnRules)
                and variant.wastes
                and not progress_from(position).turn_shows_more()
                and (variant.tableau.moves_runs or not expected)
            ):
                assert relaxed_verdict(position) == expected
    assert verdicts >= {False, True}


@every_variant
def test_a_line_that_is_found_makes_progress(variant):
    aims = [progress_from(position) for position in late_positions(variant, 6)]
    lines = [(aim.start, completed(seek_progress(aim))) for aim in aims if not aim.turn_is_progress()]
    assert any(line for _, line in lines)
    for start, line in lines:
        position = start
        for move in line or []:
            position = position.after(move)
        assert is_progress(start, position) == bool(line)


BLOCKED_COLUMNS = {
    f"t{column}": cards for column, cards in enumerate(["AS 9C", "9D", "9H", "9S", "5C", "5D", "5H", "5S"], 1)
}


def on_last_pass(position):
    return Position(PYRAMID, position.piles, passes=2, stock_seen=True)


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        (layout(KLONDIKE_1, t1="?2C 9H", s="AS 5C 5D"), False),
        (layout(KLONDIKE_3, t1="?2C 9H", w1="AS 5C 5D"), True),
        (layout(KLONDIKE_3, t1="?2C 9H", s="AS 5C 5D"), False),
        (layout(KLONDIKE_3, t1="?2C 9H", w1="5C", s="5D 5H AS 6C"), False),
        (layout(KLONDIKE_1, t1="?2C 6C", t2="8S", f2="7H"), False),
        (layout(KLONDIKE_1, t1="?2C 6D", t2="8S", f2="7H"), True),
        (layout(KLONDIKE_1, t1="?2C 8S 7H", t2="?3C 8C", f1="7S"), False),
        (layout(KLONDIKE_1, t1="?AC 8S 7H", t2="?AD 8C"), True),
        (layout(KLONDIKE_1, t1="KS QH"), True),
        (layout(BRISTOL, t1="KS", s="9C"), False),
        (layout(BRISTOL, t1="KS", w1="9C"), True),
        (layout(BRISTOL, f1="KS", f2="KH", f3="KD", f4="KC"), False),
        (layout(FREECELL, c1="KC", c2="KD", c3="KH", **BLOCKED_COLUMNS), False),
        (layout(FREECELL, c1="KC", c2="KD", c3="KH", c4="KS", **BLOCKED_COLUMNS), True),
        (layout(PYRAMID, p1="5C", s="2C 3C"), False),
        (layout(PYRAMID, p1="5C", w1="2C"), True),
        (layout(PYRAMID, p1="5C", w1="8C 3C"), False),
        (on_last_pass(layout(PYRAMID, p1="5C", w1="8C 3C")), True),
    ],
    ids=[
        "draw 1 brings up every card",
        "draw 3 does not",
        "but nobody knows that before the stock is seen",
        "this pass has threes of its own",
        "a card comes back",
        "it comes back to no purpose",
        "a run splits",
        "a card only goes to and fro",
        "a king only changes pile",
        "a stock of one pass can turn",
        "it is used up",
        "a win",
        "a cell frees an ace",
        "the cells are full",
        "a turn shows an unseen card",
        "no seen card pairs",
        "the next pass brings a partner",
        "there is no next pass",
    ],
)
def test_example(position, stuck):
    assert is_stuck(position) == stuck


def test_the_usual_case_ends_in_its_first_slice():
    with pytest.raises(StopIteration) as stop:
        next(dead_end_proof(layout(KLONDIKE_3, t1="?2C 9H", t2="TS")))
    assert stop.value.value is False


def test_a_search_that_gives_up_shows_nothing():
    position = layout(DOVER, t1="KC 9S 8H 7C", t2="KD 9C", t3="KH 8D", t4="KS 8C")
    assert is_stuck(position)
    assert len(list(dead_end_proof(position))) > 1
    assert not completed(dead_end_proof(position, limit=2))
