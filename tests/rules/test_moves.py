"""Each rule by example: what it allows, what that scores, and its refusal."""

import pytest

from harness.reference import cards
from patience.formats.notation import move_text, parse_move
from patience.locales.english import english
from patience.rules.cards import card_code
from patience.rules.deals import LAST_DEAL_NUMBER, numbered_deal
from patience.rules.errors import IllegalMoveError, InputError
from tests.rules.layouts import (
    BRISTOL,
    DOVER,
    FREECELL,
    KLONDIKE_1,
    KLONDIKE_3,
    LUCAS,
    PYRAMID,
    after,
    layout,
)

FULL_CELLS = {"c1": "2C", "c2": "2D", "c3": "2H", "c4": "2S"}
FULL_COLUMNS = {f"t{number}": "KC" for number in range(3, 9)}

REFUSALS = [
    (KLONDIKE_1, {"t1": "7H", "t2": "8D"}, "t1-t2", "one rank higher, of the other colour"),
    (KLONDIKE_1, {"t1": "KH", "t2": "AS"}, "t1-t2", "one rank higher"),
    (KLONDIKE_1, {"t1": "?7H 2C", "t2": "8S"}, "t1-t2", "one rank higher"),
    (KLONDIKE_1, {"t1": "QH"}, "t1-t2", "An empty pile takes only a king"),
    (KLONDIKE_1, {"t1": "AH"}, "t1-f1", "This foundation starts with the ace of spades"),
    (KLONDIKE_1, {"t1": "2H AS", "f2": "AH"}, "t1-f2", "builds up in suit"),
    (KLONDIKE_1, {"t1": "3S", "f1": "AS"}, "t1-f", "builds up in suit"),
    (KLONDIKE_1, {"t1": "3S"}, "s", "The stock and waste are empty"),
    (KLONDIKE_1, {"s": "AS"}, "s-f", "must be turned from the stock"),
    (KLONDIKE_3, {"w1": "7H 2C", "t1": "8S"}, "w1-t1", "one rank higher"),
    (DOVER, {"t1": "7H", "t2": "9D"}, "t1-t2", "one rank higher"),
    (DOVER, {"t1": "7H 6S", "t2": "8D"}, "t1-t2", "one rank higher"),
    (DOVER, {"t1": "7H"}, "t1-t2", "An empty pile takes only a card from a waste"),
    (DOVER, {"f1": "7H"}, "f1-t2", "An empty pile takes only a card from a waste"),
    (DOVER, {"f1": "AH"}, "f1-f2", "from one foundation to another"),
    (DOVER, {"f1": "AH"}, "f1-f", "from one foundation to another"),
    (DOVER, {"w1": "7H"}, "w1-w2", "Nothing is played onto the stock or a waste"),
    (DOVER, {"t1": "7H"}, "t1-s", "Nothing is played onto the stock or a waste"),
    (DOVER, {"t1": "7H"}, "t1-t1", "must move to another pile"),
    (DOVER, {"t1": "7H"}, "t2-t1", "That pile is empty"),
    (DOVER, {"t1": "7H"}, "t2-f", "That pile is empty"),
    (DOVER, {"w1": "7H"}, "s", "this game has one pass"),
    (BRISTOL, {"w1": "KH"}, "w1-t1", "An empty pile stays empty"),
    (BRISTOL, {"t1": "3H", "f1": "AS"}, "t1-f", "builds up by rank"),
    (BRISTOL, {"t1": "3H", "f1": "2S"}, "f1-t1", "stays on its foundation"),
    (LUCAS, {"t1": "7H", "t2": "8D"}, "t1-t2", "the same suit"),
    (LUCAS, {"f1": "2C"}, "f1-t1", "stays on its foundation"),
    (FREECELL, {"t1": "7H"}, "s", "This game has no stock"),
    (FREECELL, {"c1": "7H"}, "c1-c2", "from one cell to another"),
    (FREECELL, {"c1": "7H"}, "c1-c", "from one cell to another"),
    (FREECELL, {"t1": "7H", **FULL_CELLS}, "t1-c", "A cell holds one card"),
    (FREECELL, {"t1": "8S 7S"}, "t1-t2x2", "only as a run"),
    (
        FREECELL,
        {"t1": "8S 7H", "t2": "9D", **FULL_CELLS, **FULL_COLUMNS},
        "t1-t2",
        "Only 1 card can move there now, not 2",
    ),
    (PYRAMID, {"p22": "7H", "p23": "7S"}, "p22-p23", "add up to 13, and these make 14"),
    (PYRAMID, {"p16": "6H", "p22": "7S"}, "p22-p16", "still covered"),
    (PYRAMID, {"p22": "QS"}, "p22-f", "Only a king"),
    (PYRAMID, {"p22": "QS", "s": "2C"}, "s s s s s s", "this game has 3 passes"),
]

MOVES = [
    (KLONDIKE_1, {"t1": "?2C 8S 7H 6C", "t2": "8C"}, "t1-t2", {"t1": "?2C 8S", "t2": "8C 7H 6C"}, 0),
    (KLONDIKE_1, {"t1": "?2C KS QH"}, "t1-t2", {"t1": "2C", "t2": "KS QH"}, 5),
    (KLONDIKE_1, {"t1": "?2C AH"}, "t1-f", {"t1": "2C", "f2": "AH"}, 15),
    (KLONDIKE_1, {"f1": "KS"}, "f1-t1", {"f1": "QS", "t1": "KS"}, -15),
    (KLONDIKE_1, {"s": "2C 3C"}, "s s s", {"s": "2C 3C"}, -20),
    (KLONDIKE_3, {"s": "2C 3C 4C 5C"}, "s", {"s": "5C", "w1": "2C 3C 4C"}, 0),
    (KLONDIKE_3, {"s": "2C 3C 4C 5C"}, "s s s", {"s": "2C 3C 4C 5C"}, 0),
    (DOVER, {"s": "2C 3C 4C 5C 6C"}, "s s", {"w1": "2C 5C", "w2": "3C 6C", "w3": "4C"}, 0),
    (DOVER, {"w2": "5C"}, "w2-t3", {"t3": "5C"}, 5),
    (DOVER, {"w2": "AC"}, "w2-f5", {"f5": "AC"}, 10),
    (DOVER, {"t1": "2C", "f3": "AC", "f7": "AC"}, "t1-f", {"f3": "2C", "f7": "AC"}, 10),
    (LUCAS, {"t1": "2C 9H"}, "t1-t13", {"t1": "2C", "t13": "9H"}, 0),
    (FREECELL, {"t1": "2C 9H", "c1": "5S"}, "t1-c c2-t4", {"t1": "2C", "c1": "5S", "t4": "9H"}, 0),
    (FREECELL, {"t1": "9H 8S 7H", **FULL_CELLS}, "t1-t2x2", {"t1": "9H", "t2": "8S 7H", **FULL_CELLS}, 0),
]


@pytest.mark.parametrize(("variant", "piles", "move", "reason"), REFUSALS)
def test_refusal(variant, piles, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(layout(variant, **piles), move)


@pytest.mark.parametrize(("variant", "piles", "moves", "piles_after", "score"), MOVES)
def test_move(variant, piles, moves, piles_after, score):
    position = after(layout(variant, **piles), moves)
    assert position.piles == layout(variant, **piles_after).piles
    assert (position.score, position.count) == (score, len(moves.split()))


def test_bristol_foundations_take_any_suit():
    position = after(layout(BRISTOL, t1="2H", f1="AS"), "t1-f")
    assert position.piles[BRISTOL.pile_by_name["f1"]] == cards(["AS", "2H"])


@pytest.mark.parametrize(
    ("variant", "pile", "text", "count", "reason"),
    [
        (KLONDIKE_1, "t1", "?2C 8S 7H", 2, None),
        (KLONDIKE_1, "t1", "?2C 8S 7H", 3, "That card is face down"),
        (KLONDIKE_1, "t1", "", 1, "That pile is empty"),
        (KLONDIKE_1, "s", "2C", 1, "A card must be turned from the stock before it is played"),
        (KLONDIKE_3, "w1", "8S 7H", 2, "Only the top card of this pile can be played"),
        (DOVER, "f1", "5S", 1, None),
        (DOVER, "t1", "8S 7H", 2, "Only the top card of a pile moves in this game"),
        (BRISTOL, "f1", "5S", 1, "A card stays on its foundation in this game"),
    ],
)
def test_why_cards_cannot_be_picked_up(variant, pile, text, count, reason):
    index = variant.pile_by_name[pile]
    refusal = variant.parts[index].lift_refusal(layout(variant, **{pile: text}), index, count)
    assert (refusal and english(refusal)) == reason


@pytest.mark.parametrize(
    "text",
    [
        "",
        "t1",
        "t1-",
        "t1-t2-t3",
        "t0-t1",
        "t1-t9",
        "w4-f",
        "f-t1",
        "s-s",
        "t1-t2x",
        "t1-t2x0",
        "t1-t2x-1",
        "t1-fx1",
        "t1-t2x999",
    ],
)
def test_malformed_moves_are_not_illegal_moves(text):
    with pytest.raises(InputError):
        parse_move(layout(DOVER), text)


@pytest.mark.parametrize("number", [0, -1, LAST_DEAL_NUMBER + 1])
def test_deal_numbers_have_a_range(number):
    with pytest.raises(InputError, match="from 1 to 9007199254740991"):
        numbered_deal(DOVER, number)


def test_kings_sink_and_the_rest_keep_their_order():
    assert BRISTOL.settled(cards(["9H", "KS", "2C", "KD"])) == cards(["KS", "KD", "9H", "2C"])


@pytest.mark.parametrize(
    ("variant", "stock", "face_down", "home"),
    [(KLONDIKE_3, 24, 21, 0), (DOVER, 80, 0, 0), (BRISTOL, 28, 0, 0), (LUCAS, 57, 0, 8)],
)
def test_a_fresh_deal(variant, stock, face_down, home):
    start = numbered_deal(variant, 7).start()
    assert len(start.piles[0]) == stock
    assert sum(start.face_down(pile) for pile in variant.tableau.piles) == face_down
    assert (variant.cards_home(start), start.score, start.count) == (home, 0, 0)


def test_an_empty_column_takes_the_longest_run_that_may_move_unless_a_count_is_given():
    position = layout(FREECELL, t1="9H 8S 7H", **{**FULL_CELLS, "c4": ""}, **FULL_COLUMNS)
    spelt = [move_text(position, move) for move in position.legal_moves()]
    assert [text for text in spelt if text.startswith("t1-t2")] == ["t1-t2x1", "t1-t2"]
    assert after(position, "t1-t2").piles[-7] == cards(["8S", "7H"])


def test_freecell_has_microsofts_deals():
    first_row = [card_code(column[0]) for column in numbered_deal(FREECELL, 1).tableau]
    assert " ".join(first_row) == "JD 2D 9H JC 5D 7H 7C 5H"


@pytest.mark.parametrize("move", ["s-p22", "p22-s"])
def test_either_order_names_a_pair(move):
    position = layout(PYRAMID, s="6C 2D", p22="7H", p1="KS")
    assert move_text(position, parse_move(position, move)) == "s-p22"
    assert (after(position, move).piles[0], after(position, move + " p1-f").score) == (cards(["2D"]), 30)
