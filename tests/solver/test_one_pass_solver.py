from collections import Counter

import pytest

from harness.reference import history_of, records
from patience.analysis.protocol import SOLVE, UNKNOWN, UNWINNABLE, VERDICTS, WINNABLE
from patience.analysis.solving import wins
from patience.rules.deals import numbered_deal
from tests.rules.layouts import layout, positions_along
from tests.solver.asking import SOLVE_UNPRUNED, ask, verdict
from tests.solver.games import BRISTOL, DOVER, LUCAS, relative
from tests.solver.one_pass_games import endgame, every_game, relatives


def refereed(positions):
    """Counts the pairs of verdicts, the referee's first. It looks harder at losses, as wins are replayed."""
    pairs = Counter()
    for position in positions:
        reply = ask(SOLVE, position, positions=5000, megabytes=4)
        found = VERDICTS[reply.value]
        assert found != WINNABLE or wins(position, reply.moves())
        effort = 150 if found == WINNABLE else 1500
        pairs[verdict(SOLVE_UNPRUNED, position, positions=effort, megabytes=2), found] += 1
    assert not pairs[WINNABLE, UNWINNABLE]
    assert not pairs[UNWINNABLE, WINNABLE]
    return pairs


@pytest.mark.parametrize(
    ("variant", "sizes", "losses"),
    [(DOVER, range(5, 10), 100), (BRISTOL, range(8, 18), 300), (LUCAS, [*range(16, 28), 60, 66, 72], 50)],
    ids=["dover", "bristol", "lucas"],
)
def test_verdicts_match_a_search_with_no_pruning(variant, sizes, losses):
    pairs = refereed(endgame(variant, seed, sizes[seed % len(sizes)]) for seed in range(2400))
    assert pairs[WINNABLE, WINNABLE] + pairs[UNWINNABLE, UNWINNABLE] >= 2000
    assert pairs[UNWINNABLE, UNWINNABLE] >= losses
    assert pairs[WINNABLE, UNKNOWN] + pairs[UNWINNABLE, UNKNOWN] <= 24


def test_no_mixture_of_the_rules_gets_a_wrong_verdict():
    pairs = refereed(
        endgame(variant, 100 * index + seed, 8 + 2 * seed)
        for index, variant in enumerate(relatives())
        for seed in range(7)
    )
    assert min(pairs[WINNABLE, WINNABLE], pairs[UNWINNABLE, UNWINNABLE]) >= 100


@every_game
def test_reference_deals_get_their_verdicts(variant):
    for record in records(variant.name):
        assert verdict(SOLVE, history_of(record).position, positions=3_000_000) == record["verdict"]


@every_game
def test_no_position_on_a_winning_line_is_called_lost(variant):
    start = numbered_deal(variant, 2).start()
    positions = positions_along(start, ask(SOLVE, start).moves())
    assert positions[-1].won()
    assert UNWINNABLE not in {verdict(SOLVE, position, positions=5000) for position in positions[::3]}


def test_a_card_stays_down_while_its_twin_needs_the_foundation():
    narrow = relative("decks=2,columns=3-3,build=suit,empty=waste")
    done = {"f3": "KC", "f4": "KC", "f5": "KD", "f6": "KD", "f7": "KS", "f8": "KS"}
    position = layout(narrow, f1="QH", f2="JH", t1="KH", t2="QH KH", **done)
    assert wins(position, ask(SOLVE, position).moves())


def test_a_win_that_needs_a_card_back_is_found():
    done = {"f3": "KC", "f4": "KC", "f5": "KD", "f6": "KD", "f7": "KS"}
    piles = dict(f1="KH", f2="9H", f8="QS", t1="KS", t2="KH QH TH JH", **done)
    verdicts = [
        verdict(
            SOLVE,
            layout(relative("decks=2,columns=3-3,build=any,empty=waste,back=" + back), **piles),
        )
        for back in ("yes", "no")
    ]
    assert verdicts == [WINNABLE, UNWINNABLE]


def test_kings_that_bury_each_other_are_a_proved_loss_however_long_the_stock():
    start = numbered_deal(DOVER, 1).start()
    locked = layout(DOVER, t1="5H 5H KS", t2="9S 9S KH")
    rest = DOVER.pack()
    for card in b"".join(locked.piles):
        rest.remove(card)
    position = type(start)(DOVER, (bytes(rest), *locked.piles[1:]))
    assert verdict(SOLVE, position, positions=10_000) == UNWINNABLE


def test_forty_thieves_is_solved():
    forty_thieves = relative("decks=2,columns=4-4-4-4-4-4-4-4-4-4,build=suit")
    starts = [numbered_deal(forty_thieves, number).start() for number in range(1, 9)]
    assert sum(wins(start, ask(SOLVE, start, positions=100_000).moves()) for start in starts) >= 2


@pytest.mark.parametrize(("variant", "longest"), [(DOVER, 220), (BRISTOL, 80), (LUCAS, 205)])
def test_solutions_are_short(variant, longest):
    starts = [numbered_deal(variant, number).start() for number in range(1, 22)]
    lengths = sorted(len(ask(SOLVE, start, positions=100_000).moves()) or 999 for start in starts)
    assert lengths[10] <= longest


@every_game
def test_a_spent_budget_is_unknown(variant):
    reply = ask(SOLVE, numbered_deal(variant, 1).start(), positions=50)
    assert (VERDICTS[reply.value], reply.positions, reply.moves()) == (UNKNOWN, 50, [])


@every_game
@pytest.mark.parametrize("megabytes", [0, 1])
def test_short_memory_is_never_a_loss(variant, megabytes):
    start = numbered_deal(variant, 2).start()
    reply = ask(SOLVE, start, positions=50_000, megabytes=megabytes)
    assert VERDICTS[reply.value] == UNKNOWN or wins(start, reply.moves())


def test_an_endgame_that_needs_many_cards_back_from_the_foundations_is_soon_won():
    homes = {
        f"f{place}": top for place, top in enumerate(["KS", "KH", "JC", "KD", "2S", "9C", "6H", "7D"], 1)
    }
    columns = {"t2": "KH QH JH TC", "t3": "9H 8H", "t4": "KD QD JD", "t6": "3S QC KC"}
    longest = {"t7": "KS QS JS TS 9S 8S", "t8": "KC QC JC TH 9D 8D 7H 6S 5S 4S"}
    position = layout(DOVER, w1="TD", w2="7S", **homes, **columns, **longest)
    assert wins(position, ask(SOLVE, position, positions=30_000).moves())


@pytest.mark.parametrize(("variant", "signature"), [(DOVER, 121941), (BRISTOL, 20513), (LUCAS, 112977)])
def test_node_count_signature(variant, signature):
    starts = [numbered_deal(variant, number).start() for number in range(1, 31)]
    assert sum(ask(SOLVE, start, positions=100_000).positions for start in starts) == signature
