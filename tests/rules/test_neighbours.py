"""Games in which cards go one rank up or down onto the waste."""

import pytest

from patience.games import variant_named
from patience.locales.english import english
from patience.rules.errors import IllegalMoveError
from tests.rules.layouts import after, layout, line_of

TRIPEAKS = variant_named("tripeaks")
GOLF = variant_named("golf")


def test_a_streak_scores_more_with_each_card_until_the_stock_is_turned():
    start = layout(TRIPEAKS, s="9C", w1="QC", p19="KC", p21="AC", p23="2C", p25="8C", p27="5C")
    running = after(start, "p19-w1 p21-w1 p23-w1")
    assert (running.score, TRIPEAKS.figures(running)[0][1]) == (60, 3)
    assert (after(running, "s p25-w1").score, after(running, "s").streak) == (70, 0)


def test_a_card_turns_up_when_both_that_overlap_it_are_gone_and_is_announced():
    start = layout(TRIPEAKS, w1="4C", p10="?9D", p19="5C", p20="6C")
    half, place = after(start, "p19-w1"), TRIPEAKS.pile_by_name["p10"]
    assert english(TRIPEAKS.tableau.summary(half, place)) == "row 3, place 1: face down"
    [move] = line_of(half, "p20-w1")
    assert [english(words) for words in TRIPEAKS.report(half, move, half.after(move))] == [
        "6 of clubs on 5 of clubs",
        "Now free: 9 of diamonds, at row 3, place 1",
        "2 in a row",
    ]


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ("t1-w1", "king and an ace are not neighbours"),
        ("t2-w1 t2-w1", "one rank above or below the queen of clubs"),
        ("t2-t1", "only onto the waste"),
        ("w1-t1", "stays on the waste"),
        ("s s", "one pass"),
    ],
)
def test_a_refusal_names_its_cause(move, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        after(layout(GOLF, s="2C", w1="KC", t1="AC", t2="5C QC"), move)
