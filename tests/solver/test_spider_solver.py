from collections import Counter
from random import Random

import pytest

from patience.analysis.hints import self_play
from patience.analysis.jobs import completed
from patience.analysis.odds import odds_at
from patience.analysis.progress import seek_progress
from patience.analysis.protocol import HINT, ODDS, SOLVE, UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE
from patience.analysis.solving import wins
from patience.games import progress_from, variant_named
from patience.play.history import History
from patience.rules.cards import FACE_DOWN, KING, SUITS, UNKNOWN_CARD, card_of, suit_of
from patience.rules.deals import numbered_deal
from patience.rules.position import TURN, Position
from tests.rules.layouts import layout, positions_along
from tests.solver.asking import COUNT_MOVES, SOLVE_UNPRUNED, ask, count_sequences, engine, verdict
from tests.solver.games import each_of

SPIDERS = ONE_SUIT, TWO_SUITS, FOUR_SUITS = [variant_named(f"spider-{suits}") for suits in (1, 2, 4)]


def endgame(variant, seed):
    """Two or three runs to go. The columns end in high cards or aces, so that many of these are lost."""
    chance = Random(seed)
    suits = [SUITS[suit_of(card)] for card in variant.pack()[::KING]]
    chance.shuffle(suits)
    runs = [bytes(card_of(rank, suit) for rank in range(1, KING + 1)) for suit in suits]
    left = chance.randint(2, 3)
    cards = sorted(b"".join(runs[:left]), key=lambda card: (card >> 2) % 2 + 1.3 * chance.random())
    stock = bytes(cards.pop() for _ in range(chance.choice([0, 0, 10])))
    columns = [cards[column::10] for column in range(10)]
    hidden = [bytes(card + FACE_DOWN for card in column[:-1]) + bytes(column[-1:]) for column in columns]
    return Position(variant, (stock, *runs[left:], *[b""] * left, *hidden))


@each_of(SPIDERS)
def test_verdicts_match_a_search_with_no_pruning(variant):
    seen = Counter()
    for position in [endgame(variant, seed) for seed in range(150)]:
        reply = ask(SOLVE, position, positions=20_000)
        found, refereed = VERDICTS[reply.value], verdict(SOLVE_UNPRUNED, position, positions=200, megabytes=4)
        assert found == refereed or UNKNOWN in (found, refereed)
        assert wins(position, reply.moves()) == (found == WINNABLE)
        seen[found, refereed] += 1
    assert seen[UNWINNABLE, UNWINNABLE] >= 20
    assert seen[WINNABLE, WINNABLE] + seen[WINNABLE, UNKNOWN] >= 20


def test_endgames_count_moves_as_the_rules_do():
    for position in [endgame(TWO_SUITS, seed) for seed in range(20)]:
        assert ask(COUNT_MOVES, position, 3).value == count_sequences(position, 3)


@pytest.mark.parametrize(
    ("variant", "positions", "moves"),
    [(ONE_SUIT, 4300, 694), (TWO_SUITS, 17194, 906), (FOUR_SUITS, 40268, 1090)],
)
def test_the_signature_of_the_search(variant, positions, moves):
    replies = [ask(SOLVE, numbered_deal(variant, number).start(), positions=20_000) for number in range(1, 7)]
    assert (sum(reply.positions for reply in replies), sum(len(reply.items) for reply in replies)) == (
        positions,
        moves,
    )


def with_finished_runs(count, **piles):
    return layout(ONE_SUIT, **{f"f{number}": "KS" for number in range(1, count + 1)}, **piles)


def test_it_deals_on_empty_columns_when_too_few_cards_are_left_to_fill_them():
    position = with_finished_runs(7, s="AS 2S 3S 4S 5S 6S 7S 8S 9S TS", t1="KS QS JS")
    assert wins(position, ask(SOLVE, position).moves())


def test_it_breaks_runs_to_fill_the_columns_for_a_deal():
    position = with_finished_runs(
        6, s="AS 2S 3S 4S 5S 6S 7S 8S AS 2S", t1="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S", t2="KS QS JS TS 9S"
    )
    plan = ask(HINT, ONE_SUIT.as_seen(position)).moves()
    assert plan[-1] == TURN
    assert all(positions_along(position, plan)[-1].piles[-10:])


def test_odd_positions_are_unsupported():
    start = numbered_deal(ONE_SUIT, 1).start()
    stock, column = start.piles[0], start.piles[9]
    changes = [
        {0: stock[1:]},
        {0: stock[1:], 1: stock[:1]},
        {0: bytes([card_of(1, "H")]) + stock[1:]},
        {9: column[-1:] + column[:-1]},
        {9: column[:-1] + bytes([UNKNOWN_CARD])},
    ]
    odd = [
        start.changed([change.get(pile, cards) for pile, cards in enumerate(start.piles)])
        for change in changes
    ]
    odd.append(with_finished_runs(7, t1="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"))
    assert not any(ask(task, position).supported for position in odd for task in (SOLVE, HINT, ODDS))


@pytest.mark.parametrize(("variant", "fewest"), [(ONE_SUIT, 13), (TWO_SUITS, 9), (FOUR_SUITS, 3)])
def test_hints_win_or_else_play_until_the_stock_is_dealt(variant, fewest):
    games = [History(numbered_deal(variant, number)) for number in range(1, 17)]
    ends = [positions_along(game.position, engine().run(self_play(game)))[-1] for game in games]
    assert sum(end.won() for end in ends) >= fewest
    assert not any(end.piles[0] for end in ends)
    # Some lost games are too large to prove dead ends, but none may have progress within reach.
    assert not any(completed(seek_progress(progress_from(end), 300)) for end in ends if not end.won())


def test_a_move_that_can_be_taken_back_costs_nothing_and_an_early_deal_costs_much():
    history = History(numbered_deal(TWO_SUITS, 2))
    undoable, early_deals = 0, []
    for move in engine().run(self_play(history))[:80]:
        position = history.position
        odds = engine().run(odds_at(position))
        for (source, target, count), chance in odds.moves.items():
            after, back = position.after((source, target, count)), (target, source, count)
            if count and after.allows(back) and after.after(back).key() == position.key():
                assert chance == odds.chance
                undoable += 1
        if TURN in odds.moves and move != TURN:
            early_deals.append(odds.chance - odds.moves[TURN])
        history.play(move)
    assert undoable >= 20
    assert max(early_deals) > 0.1
