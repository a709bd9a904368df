from contextlib import suppress
from functools import cache, reduce
from random import Random
from zlib import crc32

import pytest

from harness.wayward import dawdle, wander
from patience.analysis.deals.grades import GRADER, JUDGE, count_wins
from patience.analysis.hints import expert_hint, self_play
from patience.analysis.protocol import Limits, Reply
from patience.analysis.solving import solve
from patience.formats.notation import line_text
from patience.games import variant_named
from patience.games.removal.rules import RemovalGame
from patience.games.stocks import STOCK_PILE
from patience.play.history import History
from patience.rules.cards import FACE_DOWN
from patience.rules.deals import Deal, numbered_deal
from patience.rules.errors import IllegalMoveError
from patience.rules.position import TURN, Position
from patience.tools.engine import Engine
from tests.rules.layouts import layout, line_of, positions_along
from tests.solver.asking import engine
from tests.solver.games import DOVER, KLONDIKE_1, KLONDIKE_3, LUCAS, each_draw, every_variant
from tests.solver.removal_games import deal_with_unshown_cards_shuffled


@pytest.fixture(scope="module")
def run():
    return Engine().run


def after(deal, moves):
    history = History(deal)
    for move in moves:
        history.play(move)
    return history


def strayed(variant, number, wandering, dawdling):
    history = History(numbered_deal(variant, number))
    wander(history, Random(number), wandering)
    dawdle(history, Random(number), dawdling)
    return history


def with_unseen_cards_shuffled(history, random):
    """Works out what is unseen by watching the game, not by asking the history."""
    if isinstance(history.variant, RemovalGame):
        return after(deal_with_unshown_cards_shuffled(history, random), history.played())
    deal, position = history.deal, history.deal.start()
    unturned = len(deal.stock)
    for move in history.played():
        position = position.after(move)
        unturned = min(unturned, len(position.piles[STOCK_PILE]))
    piles = [list(cards) for cards in (deal.stock, *deal.tableau)]
    places = [(0, index) for index in range(len(deal.stock) - unturned, len(deal.stock))]
    for column, pile in enumerate(deal.variant.tableau.piles, 1):
        places += [(column, index) for index, card in enumerate(position.piles[pile]) if card >= FACE_DOWN]
    cards = [piles[pile][index] for pile, index in places]
    random.shuffle(cards)
    for (pile, index), card in zip(places, cards, strict=True):
        piles[pile][index] = card
    return after(Deal(deal.variant, tuple(map(bytes, piles[1:])), bytes(piles[0])), history.played())


def words(hint):
    return hint and (hint.move, hint.reason)


def requests_and_hint(history, meanwhile=lambda: None):
    job, requests = expert_hint(history), [None]
    while True:
        try:
            requests.append(job.send(requests[-1] and engine().ask(requests[-1])))
        except StopIteration as stop:
            return requests, words(stop.value)
        meanwhile()


@every_variant
def test_shuffling_unseen_cards_changes_neither_the_requests_nor_the_hint(variant):
    changed = 0
    for number in range(1, 11):
        history = strayed(variant, number, wandering=(number - 1) ** 2, dawdling=number % 3)
        twin = with_unseen_cards_shuffled(history, Random(number))
        changed += twin.position.key() != history.position.key()
        assert requests_and_hint(twin) == requests_and_hint(history)
    fewest = 5 if variant.name == "golf" else 6  # The longer wanderings use up its short stock.
    assert changed >= fewest or not variant.unseen(history.deal.start())


@every_variant
def test_a_hint_owes_nothing_to_earlier_requests_or_undone_moves(run, variant):
    history = strayed(variant, 4, wandering=8, dawdling=2)
    first = words(Engine().run(expert_hint(history)))
    cursor = history.cursor
    wander(history, Random(5), 10)
    run(expert_hint(history))
    history.rewind(cursor)
    assert first
    assert words(run(expert_hint(history))) == first


@each_draw
def test_what_only_undone_moves_showed_is_not_used(variant):
    history = History(numbered_deal(variant, 1))
    fresh = next(expert_hint(history))
    wander(history, Random(1), 200)
    assert history.position.stock_seen
    history.rewind(0)
    assert next(expert_hint(history)) == fresh


@every_variant
@pytest.mark.parametrize(("wandering", "dawdling"), [(0, 0), (60, 3), (90, 150)])
def test_self_play_is_the_hints_one_by_one(run, variant, wandering, dawdling):
    history = strayed(variant, 2, wandering, dawdling)
    line = run(self_play(history))
    for index, move in enumerate(line):
        if index < 6 or index % 16 == 0:
            assert run(expert_hint(history)).move == move
        history.play(move)
    assert run(expert_hint(history)) is None


@pytest.mark.parametrize(("variant", "number", "dawdling"), [(DOVER, 26, 40), (LUCAS, 159, 6)])
def test_a_hard_endgame_is_won_after_dawdling(run, variant, number, dawdling):
    deal = numbered_deal(variant, number)
    line = run(solve(deal.start(), Limits(positions=50_000))).line
    history = after(deal, line[: len(line) - line[::-1].index(TURN)])
    dawdle(history, Random(number), dawdling)
    positions = positions_along(history.position, run(self_play(history)))
    assert positions[-1].won()
    assert len({position.key() for position in positions}) == len(positions)


@each_draw
def test_a_very_long_history(run, variant):
    history = after(numbered_deal(variant, 1), [TURN] * 20_000)
    line = run(self_play(history))
    assert run(expert_hint(history)).move == line[0]
    assert set(line) != {TURN}


def test_the_player_may_move_on_while_the_solver_thinks():
    history = strayed(KLONDIKE_3, 1, wandering=30, dawdling=5)
    assert requests_and_hint(history) == requests_and_hint(history, lambda: history.rewind(0))


def test_an_illegal_move_from_the_solver_is_no_hint():
    job = expert_hint(History(numbered_deal(KLONDIKE_1, 1)))
    next(job)
    empty_waste_to_tableau = 1 << 16 | KLONDIKE_1.tableau.piles[0] << 8 | 1
    with pytest.raises(StopIteration) as stop:
        job.send([0, 0, 0, empty_waste_to_tableau])
    assert stop.value.value is None


@cache
def klondike_games(variant):
    run = Engine().run
    deals = [numbered_deal(variant, number) for number in range(1, 9)]
    return [after(deal, run(self_play(History(deal)))) for deal in deals]


@pytest.mark.parametrize(("variant", "fewest"), [(KLONDIKE_1, 5), (KLONDIKE_3, 3)], ids=["draw 1", "draw 3"])
def test_hints_win_klondike(variant, fewest):
    assert sum(game.position.won() for game in klondike_games(variant)) >= fewest


def reached(position, moves):
    try:
        return reduce(Position.after, moves, position).key()
    except IllegalMoveError:
        return None


def detours(start, moves):
    """Where a card makes two moves, with no new card seen between them, and one or none scores as much."""
    positions = positions_along(start, moves)
    for first, (source, stop, count) in enumerate(moves):
        for second in range(first + 1, len(moves)):
            left = moves[second - 1][0]
            if (
                positions[second].face_down(left) < positions[second - 1].face_down(left)
                and left != STOCK_PILE
            ):
                break
            if moves[second] != TURN and moves[second][0] == stop:
                target = moves[second][1]
                direct = [(source, target, count)] if source != target else []
                end, shorter = positions[second + 1], moves[first + 1 : second] + direct
                is_needless = reached(positions[first], shorter) == end.key()
                if is_needless and positions_along(positions[first], shorter)[-1].score >= end.score:
                    yield first, second
                break


def test_the_search_for_detours_finds_one():
    position = layout(KLONDIKE_1, t1="8S 7H", t2="8C", t3="AS")
    assert list(detours(position, line_of(position, "t1-t2 t3-f t2-t1"))) == [(0, 2)]


@each_draw
def test_klondike_hints_make_no_detours(variant):
    for game in klondike_games(variant):
        assert not list(detours(game.deal.start(), game.played()))


@each_draw
@pytest.mark.parametrize("player", [GRADER, JUDGE])
def test_the_modest_players_are_repeatable_and_tell_deals_apart(run, variant, player):
    def wins():
        return [
            run(count_wins(numbered_deal(variant, number), player, 8, Limits())) for number in range(1, 31)
        ]

    counts = wins()
    assert counts == wins()
    assert set(counts) <= set(range(9))
    assert len(set(counts)) >= 7


@pytest.mark.parametrize(
    ("name", "signature"),
    [
        ("klondike-1", 2902263311),
        ("klondike-3", 1777513114),
        ("dover", 3627049726),
        ("bristol", 2137383557),
        ("lucas", 348049587),
    ],
)
def test_the_signature_of_the_hints(run, name, signature):
    """Three whole games. Only a change meant to alter the expert may alter them."""
    games = [History(numbered_deal(variant_named(name), number)) for number in (1, 2, 3)]
    text = " ".join(line_text(game.position, run(self_play(game))) for game in games)
    assert crc32(text.encode()) == signature


def test_turning_the_stock_against_the_hints_costs_only_one_long_plan():
    first, later = [], []
    for number in range(1, 9):
        job, reply, searched = expert_hint(after(numbered_deal(KLONDIKE_3, number), [TURN] * 15)), None, []
        with suppress(StopIteration):
            while True:
                request = job.send(reply)
                if reply := request and engine().ask(request):
                    searched.append(Reply(reply).positions)
        first += searched[:1]
        later += searched[1:]
    assert 300_000 < max(later) < 1_000_000 < max(first)
