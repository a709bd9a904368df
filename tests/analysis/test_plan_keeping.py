"""Following hints never loops: the argument in docs/internals/hints.md, step by step."""

from random import Random

import pytest

from harness.wayward import dawdle, wander
from patience.analysis.hints import self_play
from patience.analysis.jobs import completed
from patience.analysis.plan_keeping import ALLOWANCE, is_firm, kept_plan
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal
from tests.analysis.uncertain import game_from
from tests.conformance.sheets import SAMPLED, random_sheet
from tests.rules.layouts import layout, positions_along, random_game
from tests.solver.asking import engine
from tests.solver.games import FREECELL


def can_reach(start, goal, limit):
    queue, seen = [start], {start.key()}
    for position in queue:
        for after in map(position.after, position.legal_moves() if len(seen) < limit else []):
            if after.key() not in seen:
                seen.add(after.key())
                queue.append(after)
    return goal.key() in seen


@pytest.mark.parametrize("name", [*SAMPLED, *map(random_sheet, range(10))])
def test_no_position_comes_again_after_a_firm_move(name):
    variant, firm = variant_named(name), 0
    for seed in (1, 2):
        for history in random_game(variant, seed, 30):
            before = history.position_at(history.cursor - 1)
            if is_firm(before, history.move(history.cursor - 1)):
                firm += 1
                assert not can_reach(history.position, before, 30)
    assert firm or name not in SAMPLED


@pytest.mark.parametrize("name", SAMPLED)
def test_following_hints_ends_and_passes_no_position_twice(name):
    for number, (wandering, dawdling) in enumerate([(0, 0), (20, 1), (80, 70), (300, 300)], 3):
        history = History(numbered_deal(variant_named(name), number))
        wander(history, Random(number), wandering)
        dawdle(history, Random(number), dawdling)
        way = positions_along(history.position, engine().run(self_play(history)))
        assert len({(each.variant.unseen(each), each.key()) for each in way}) == len(way)


class Roundabout:
    """The worst of planners. Each plan shifts kings about for long, and no two agree."""

    def __init__(self, cost):
        self.cost = cost
        self.asked = 0
        self.plans = {}

    def __call__(self, position):
        yield None
        self.asked += 1
        if position.key() not in self.plans:
            self.plans[position.key()] = self.plan(position)
        return self.plans[position.key()], self.cost

    def plan(self, position):
        chance, seen, plan = Random(position.key()), {position.key()}, []
        while len(plan) < 20:
            shifts = [move for move in position.legal_moves() if not is_firm(position, move)]
            move = chance.choice([move for move in shifts if position.after(move).key() not in seen])
            position = position.after(move)
            seen.add(position.key())
            plan.append(move)
        return [*plan, next(move for move in position.legal_moves() if is_firm(position, move))]


def shifted_kings(own_moves, chance):
    history = game_from(layout(FREECELL, t1="KS", t2="KH", t3="KD", t4="AC"))
    for _ in range(own_moves):
        position = history.position
        history.play(chance.choice([move for move in position.legal_moves() if not is_firm(position, move)]))
    return history


def follow_to_a_firm_move(history, planner):
    way = [history.position]
    while len(way) < 200:
        planner.asked = 0
        move = completed(kept_plan(history, planner))[0][0]
        assert planner.asked <= 3 + history.cursor.bit_length()
        if is_firm(history.position, move):
            return way
        history.play(move)
        way.append(history.position)
    raise AssertionError("the hints go round and round")


@pytest.mark.parametrize("own_moves", [1, 7, 33, 100, 1001])
def test_even_the_worst_plans_are_finished_though_few_are_made(own_moves):
    follow_to_a_firm_move(shifted_kings(own_moves, Random(own_moves)), Roundabout(ALLOWANCE))


@pytest.mark.parametrize("own_moves", [0, 1, 2])
def test_within_the_allowance_one_plan_is_followed_whole(own_moves):
    way = follow_to_a_firm_move(shifted_kings(own_moves, Random(own_moves)), Roundabout(0))
    assert len({position.key() for position in way}) == len(way) <= 21
