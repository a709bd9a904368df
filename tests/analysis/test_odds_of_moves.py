"""What the odds and the hints make of particular positions in the games with a stock and wastes."""

from random import Random

import pytest

from harness.wayward import hurry
from patience.analysis.dead_ends import is_stuck
from patience.analysis.hints import self_play
from patience.analysis.odds import odds, odds_at
from patience.analysis.protocol import HINT, SOLVE, UNWINNABLE
from patience.analysis.solving import legal_part
from patience.play.history import History
from patience.rules.cards import UNKNOWN_CARD
from patience.rules.deals import numbered_deal
from patience.rules.position import TURN
from patience.rules.progress import turnings
from tests.rules.layouts import positions_along
from tests.solver.asking import ask, engine, verdict
from tests.solver.games import BRISTOL, DOVER, KLONDIKE_1, KLONDIKE_3, LUCAS, each_of

each_game = each_of([KLONDIKE_1, KLONDIKE_3, DOVER, BRISTOL, LUCAS])


def expert_game(variant, number):
    history = History(numbered_deal(variant, number))
    line = engine().run(self_play(history))
    return positions_along(history.position, line), line


@each_game
def test_a_move_that_can_be_taken_back_loses_nothing(variant):
    tested = 0
    for position in expert_game(variant, 5)[0][:-1:6]:
        found = engine().run(odds_at(position))
        assert found.chance == max(found.moves.values())
        for (source, target, count), chance in found.moves.items():
            after = position.after((source, target, count))
            back = (target, source, count)
            if count and after.allows(back) and after.after(back).key() == position.key():
                assert chance == found.chance
                tested += 1
    assert tested


def test_turning_a_stock_that_is_known_loses_nothing_in_draw_1():
    positions = [position for position in expert_game(KLONDIKE_1, 5)[0][::5] if position.stock_seen]
    found = [engine().run(odds_at(position)) for position in positions if position.allows(TURN)]
    assert len(found) > 5
    assert all(each.moves[TURN] == each.chance for each in found)


def expert_wins_after(history, move):
    history.play(move)
    end = positions_along(history.position, engine().run(self_play(history)))[-1]
    history.undo()
    return end.won()


def test_a_move_that_is_proved_to_lose_has_no_chance():
    history, random = History(numbered_deal(BRISTOL, 19)), Random(19)
    while history.position.piles[0]:
        hurry(history, random, 7)
    found = engine().run(odds(history))
    assert {0, 1} <= set(found.moves.values())
    for move, chance in found.moves.items():
        assert chance not in (0, 1) or expert_wins_after(history, move) == chance


def test_a_game_with_no_moves_left_has_no_chance():
    ends = (expert_game(KLONDIKE_3, number)[0][-1] for number in range(1, 20))
    stuck = next(filter(is_stuck, ends))
    assert vars(engine().run(odds_at(stuck))) == {"chance": 0, "moves": dict.fromkeys(stuck.legal_moves(), 0)}


@each_game
@pytest.mark.parametrize("share", [0.1, 0.9])
def test_any_card_of_the_stock_or_under_a_waste_may_be_unknown(variant, share):
    random = Random(1)
    for position in expert_game(variant, 2)[0][:-1:25]:
        piles = list(variant.as_seen(position).piles)
        for pile in (0, *variant.wastes):
            cards = position.piles[pile]
            hidden = max(0, len(cards) - variant.stock.draw) if pile else len(cards)
            forgotten = [UNKNOWN_CARD if random.random() < share else card for card in cards[:hidden]]
            piles[pile] = bytes(forgotten) + cards[hidden:]
        typed = position.changed(piles)
        typed.stock_seen = True
        reply = ask(HINT, typed)
        assert reply.supported
        assert legal_part(typed, reply.moves())[0] == reply.moves()
        found = engine().run(odds_at(typed))
        if any(UNKNOWN_CARD in cards for cards in piles):
            assert all(chance < 1 for chance in found.moves.values())
            assert reply.moves() or not piles[0]


def test_a_turn_loses_little_where_the_work_left_undone_can_be_done_after_it():
    history = History(numbered_deal(DOVER, 1_000_001))
    hurry(history, Random(1_000_001), 126)
    found = engine().run(odds(history))
    assert expert_wins_after(history, TURN)
    assert 0.5 < found.chance < found.moves[TURN] + 0.15


def test_a_last_turn_that_wins_whichever_way_the_stock_lies_loses_nothing():
    history = History(numbered_deal(DOVER, 12))
    hurry(history, Random(12), 130)
    position = history.position
    stock = position.piles[0]
    assert len(stock) == 2
    for order in (stock, stock[::-1]):
        turned = position.changed([order, *position.piles[1:]]).after(TURN)
        assert engine().run(odds_at(turned)).chance == 1
    found = engine().run(odds(history))
    assert found.moves[TURN] == found.chance


@pytest.mark.parametrize("number", [3_000_199, 3_000_264, 3_000_303])
def test_the_odds_never_lose_sight_of_a_deadlock(number):
    start = numbered_deal(DOVER, number).start()
    assert verdict(SOLVE, start, positions=5000) == UNWINNABLE
    assert max(engine().run(odds_at(position)).chance for position in [start, *turnings(start)]) < 0.03
