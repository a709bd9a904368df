import pytest

from patience.formats.names import DrawNeededError, read_variant
from patience.formats.notation import move_text
from patience.games import variant_named
from patience.locales.english import english
from patience.rules.errors import IllegalMoveError
from patience.rules.position import TURN
from patience.ui.view.layout import Layout
from patience.ui.view.pile_views import pile_view
from patience.ui.view.sizing import Space
from tests.rules.layouts import after, layout, line_of

SPIDER = variant_named("spider-4")
TO_THE_TWO = "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"
ROW = "AS 2H 3H 4H 5H 6H 7H 8H 9H TH"
FILLED = {f"t{number}": "KC" for number in range(3, 11)}


def report(before, text):
    [move] = line_of(before, text)
    return [english(words) for words in SPIDER.report(before, move, before.after(move))]


@pytest.mark.parametrize(
    ("piles", "move", "reason"),
    [
        ({"t1": "8S 7H", "t2": "9S"}, "t1-t2x2", "only as a run of one suit"),
        ({"t1": "AS"}, "t1-f", "It goes by itself"),
        ({"t1": TO_THE_TWO, "s": ROW}, "s", "every empty pile"),
        ({"t1": "AS"}, "s", "no more cards to deal"),
        ({"f1": "KS"}, "f1-t1", "stays on its foundation"),
    ],
)
def test_refusals(piles, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(layout(SPIDER, **piles), move)


def test_a_move_that_finishes_a_run_sends_it_up_and_says_so():
    before = layout(SPIDER, f1="KH", t1="?5D " + TO_THE_TWO, t2="?9C AS")
    end = after(before, "t2-t1")
    assert (end.piles, end.score) == (layout(SPIDER, f1="KH", f2="KS", t1="5D", t2="9C").piles, 99)
    assert len(SPIDER.midway(before, line_of(before, "t2-t1")[0], end).piles[9]) == 14
    assert report(before, "t2-t1") == [
        "ace of spades on 2 of spades, in pile 1",
        "Turned up 9 of clubs",
        "A run of spades is finished, with 6 to go",
        "pile 1 now ends with the 5 of diamonds",
    ]


def test_so_does_a_deal():
    before = layout(SPIDER, s=ROW, t1=TO_THE_TWO, t2="KD", **FILLED)
    dealt, *rest = report(before, "s")
    assert dealt.startswith("Dealt, from the left: ace of spades, 2 of hearts")
    assert rest == ["A run of spades is finished, with 7 to go", "pile 1 is empty"]
    assert [value for _, value in SPIDER.figures(before) + SPIDER.figures(before.after(TURN))] == [1, 0, 0, 1]


@pytest.mark.parametrize(
    ("piles", "best"),
    [
        ({"t2": "8H", "t5": "8S"}, "t1-t5"),
        ({"t2": "8S", "t5": "9S 8S"}, "t1-t5"),
        ({"t4": "8H", "t5": "8D"}, "t1-t4"),
        ({"t2": "5H"}, "t1-t3"),
    ],
)
def test_a_click_prefers_the_longest_run_of_the_same_suit(piles, best):
    position = layout(SPIDER, t1="?2C 7S", **piles)
    assert move_text(position, SPIDER.best_move(position, 9, 1)) == best


def test_cards_that_cannot_move_are_dimmed():
    table = Layout(SPIDER, Space(1280, 700), False, False)
    position = layout(SPIDER, t1="?2C 9H 8H 7S 6S", t2="?2C 7S 6S")
    assert [pile_view(position, table, pile).get("dimmed") for pile in (9, 10)] == [2, 0]


@pytest.mark.parametrize("size", [(320, 440), (844, 330), (1440, 800)])
def test_a_long_column_closes_up_within_its_runs_and_keeps_their_ends_legible(size):
    table = Layout(SPIDER, Space(*size), False, False)
    hearts = TO_THE_TWO.replace("S", "H")
    fan = table.fan(layout(SPIDER, t1=f"?2C ?3C {TO_THE_TWO} {hearts} 4D 9C"), 9)
    assert table.places[9][1] + fan[-1] + table.card_height <= size[1] + 1
    for end in (2, 13, 14, 25, 26):
        assert fan[end + 1] - fan[end] >= table.card_width * table.print.least - 1


@pytest.mark.parametrize(
    ("piles", "plan", "reason"),
    [
        ({"t1": TO_THE_TWO, "t2": "4D AS"}, "t2-t1", "finishes a run of spades"),
        ({"t1": TO_THE_TWO, "t2": "AS 4D"}, "t2-t3 t2-t1", "helps to finish a run of spades"),
        ({"t1": "8H 7S 6S", "t2": "8S"}, "t1-t2", "makes a run of 3 spades"),
        ({"t1": "8H 7S", "t2": "8S 7H"}, "t1-t3 t2-t1", "helps the 7 of hearts to join a run"),
        ({"t1": "?2C 8H 7S", "t2": "9S"}, "t1-t3 t1-t2", "helps to turn up a card"),
        ({"t1": "7C 7C", "t2": "8H"}, "t1-t2", "uncovers the other 7 of clubs"),
        ({"t1": "8H 7S", "t2": "9S"}, "t1-t3 t1-t2", "helps to empty a pile"),
        ({"s": ROW, "t1": "8H 4S", **FILLED}, "t1-t2 s", "fills an empty pile, so that you can deal"),
    ],
)
def test_reasons(piles, plan, reason):
    position = layout(SPIDER, **piles)
    assert english(SPIDER.hint_reason(position, line_of(position, plan))) == reason


def test_the_name_alone_asks_for_the_suits():
    with pytest.raises(DrawNeededError, match="one, two or four suits"):
        read_variant("Spider")
    assert read_variant("Spider, four suits") is SPIDER
