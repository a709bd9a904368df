import pytest

from patience.locales.english import english
from patience.rules.cards import FACE_DOWN
from patience.rules.position import Position
from tests.rules.layouts import layout, line_of
from tests.solver.games import DOVER, FREECELL, KLONDIKE_1, KLONDIKE_3, PYRAMID

REASONS = [
    (KLONDIKE_1, {"t1": "?2C 7H", "t2": "8S"}, "t1-t2", "turns up a card"),
    (KLONDIKE_1, {"t1": "4C 3H", "t2": "4S", "f4": "3C"}, "t1-t2 t1-f", "frees the 4 of clubs"),
    (KLONDIKE_1, {"t1": "?9C 2S AH", "f1": "AS"}, "t1-f t1-f", "helps to turn up a card"),
    (
        KLONDIKE_1,
        {"t1": "7H", "t2": "8S", "t3": "?2C KS"},
        "t1-t2 t3-t1",
        "makes room for the king of spades",
    ),
    (KLONDIKE_1, {"t1": "8S", "w1": "6C", "f2": "7H"}, "f2-t1 w1-t1", "makes a place for the 6 of clubs"),
    (KLONDIKE_1, {"t1": "TS", "s": "9H 2C"}, "s w1-t1", "brings up the 9 of hearts"),
    (KLONDIKE_1, {"t1": "TS", "w1": "9H 2C"}, "s s w1-t1", "brings up the 9 of hearts in 2 turns"),
    (KLONDIKE_1, {"s": "9H 2C"}, "s", "shows the next card"),
    (KLONDIKE_3, {"s": "9H 2C"}, "s", "shows the next cards"),
    (KLONDIKE_3, {"w1": "9H 2C"}, "s", "starts another pass"),
    (KLONDIKE_3, {"t1": "KS", "f1": "QS", "f2": "KH", "f3": "KD", "f4": "KC"}, "t1-f", "wins the game"),
    (DOVER, {"t1": "7H", "t2": "8S", "w1": "KC"}, "t1-t2 w1-t1", "makes room for the king of clubs"),
    (DOVER, {"t1": "8S", "t2": "9S", "w1": "8S"}, "t1-t2 w1-t1", "makes room for the other 8 of spades"),
    (DOVER, {"t1": "9S 8H", "t2": "9S"}, "t1-t2", "uncovers the other 9 of spades"),
    (DOVER, {"t1": "AC 6S 7H", "t2": "8S"}, "t1-t2 t1-t2 t1-f", "helps to free the ace of clubs"),
    (DOVER, {"t1": "AC", "t2": "2C"}, "t1-f t2-f", "lets the 2 of clubs go up"),
    (DOVER, {"t1": "AC"}, "t1-f", "starts a foundation"),
    (DOVER, {"t1": "2C", "f1": "AC"}, "t1-f", "builds up a foundation"),
    (DOVER, {"t1": "3C", "f1": "2C"}, "f1-t1", "puts a card back in play"),
    (DOVER, {"t1": "3C", "w1": "2C"}, "w1-t1", "empties the waste"),
    (DOVER, {"t1": "3C", "w1": "5H 2C"}, "w1-t1", "uncovers the 5 of hearts"),
    (DOVER, {"t1": "3C", "w1": "2C", "s": "9C"}, "w1-t1 s", "takes the card before the next turn covers it"),
    (DOVER, {"t1": "3C", "w2": "2C", "s": "9C"}, "w2-t1 s", "empties the waste"),
    (
        KLONDIKE_3,
        {"t1": "6S", "t2": "TH", "w1": "2C 2D 5H", "s": "9C 3C 3D"},
        "w1-t1 s s s w1-t2",
        "brings the 9 of clubs within reach in the stock",
    ),
    (DOVER, {"t1": "JC 7H", "t2": "8S"}, "t1-t2", "uncovers the jack of clubs"),
    (DOVER, {"t1": "7H", "t2": "8S"}, "t1-t2", "empties a pile"),
    (FREECELL, {"t1": "AC 7H"}, "t1-c t1-f", "digs out the ace of clubs"),
    (FREECELL, {"t1": "AC 9D 7H"}, "t1-c t1-c t1-f", "helps to dig out the ace of clubs"),
    (FREECELL, {"t1": "9D 7H"}, "t1-c t1-c", "helps to empty pile 1"),
    (FREECELL, {"t1": "7H", "t2": "8S"}, "t1-t2", "empties a column"),
    (FREECELL, {"t1": "7H", "t2": "8S", "c1": "KC"}, "t1-t2 c1-t1", "empties a column for the king of clubs"),
    (FREECELL, {"t1": "9D 7H", "c1": "8S"}, "t1-c c1-t1", "makes room for the 8 of spades"),
    (FREECELL, {"t1": "2C 9D 7H", "t2": "TS"}, "t1-c t1-t2", "frees the 9 of diamonds"),
    (FREECELL, {"c1": "7H", "t1": "8S", "t2": "6C"}, "c1-t1 t2-t1", "makes a place for the 6 of clubs"),
    (FREECELL, {"c1": "7H", "t1": "8S", "t2": "KC"}, "c1-t1 t2-c", "frees a cell for the king of clubs"),
    (FREECELL, {"t1": "9D 2C", "f4": "AC"}, "t1-f", "is safe, as no other card needs it"),
    (FREECELL, {"t1": "9D 5C", "f4": "4C"}, "t1-f", "uncovers the 9 of diamonds"),
    (FREECELL, {"c1": "7H", "t1": "8S"}, "c1-t1", "frees a cell"),
    (PYRAMID, {"p1": "5C", "p2": "6C", "p3": "7C"}, "p2-p3", "frees the 5 of clubs"),
    (PYRAMID, {"p1": "5C", "p2": "6C", "p3": "KC"}, "p3-f", "needs no partner, so it costs nothing"),
    (PYRAMID, {"p1": "5C", "s": "4C", "w1": "9C"}, "s-w1", "leaves fewer cards to turn through"),
    (PYRAMID, {"p1": "5C", "w1": "2C 8C 3C"}, "s s s-p1", "brings up the 8 of clubs in 2 turns"),
    (PYRAMID, {"p1": "KC"}, "p1-f", "wins the game"),
    # What a plan does after a new card shows must not be told.
    (PYRAMID, {"p1": "5C", "s": "2C 8C"}, "s s-p1", "shows the next card"),
    (DOVER, {"s": "AC"}, "s w1-f", "shows the next card"),
    (KLONDIKE_1, {"t1": "AS", "t2": "?2S AH"}, "t1-f t2-f t2-f", "starts a foundation"),
]


def reason_for(position, plan):
    return english(position.variant.hint_reason(position, line_of(position, plan)))


@pytest.mark.parametrize(("variant", "piles", "plan", "reason"), REASONS)
def test_reason(variant, piles, plan, reason):
    position = layout(variant, **piles)
    assert reason_for(position, plan) == reason


def test_unseen_cards_may_be_masked():
    position = layout(KLONDIKE_3, s="2C 3C 4C", t1="?2D 7H", t2="8S")
    piles = [bytes(FACE_DOWN + 1 if card >= FACE_DOWN else card for card in pile) for pile in position.piles]
    masked = Position(KLONDIKE_3, (b"\1\1\1", *piles[1:]))
    assert reason_for(masked, "t1-t2") == "turns up a card"
    assert reason_for(masked, "s") == "shows the next cards"


HELD_BACK = [
    (
        {"t1": "TH", "w1": "2C 2D AH", "s": "3C 3D 9C 4C 4D"},
        "s w1-t1",
        "Leave the ace of hearts for now: taking it would change which cards the stock shows",
    ),
    (
        {"t1": "TH", "w1": "AH", "s": "3C 9C 3D 4C 4D"},
        "s s s s w1-t1",
        "Leave the ace of hearts for now: taking it would bury the 9 of clubs",
    ),
    (
        {"t1": "?2C 7H", "t2": "8S", "s": "3C 3D 7D"},
        "s w1-t2",
        "Leave the 7 of hearts for now: its place is needed for the 7 of diamonds",
    ),
    (
        {"t1": "?2C 7H", "t2": "8S", "s": "3C 3D 4D"},
        "s",
        "Leave the 7 of hearts for now: its place may be needed for the 7 of diamonds",
    ),
    (
        {"t1": "?2C 7H", "t2": "8S", "f1": "7D", "s": "3C"},
        "s",
        "Leave the 7 of hearts for now: moving it would cover the 8 of spades",
    ),
    (
        {"t1": "?2C 7H", "f1": "6H", "s": "3C 3D 6S"},
        "s w1-t1",
        "Leave the 7 of hearts for now: the 6 of spades is to go on it",
    ),
    (
        {"t1": "?2C 7H", "f1": "6H", "f2": "6C", "s": "3D"},
        "s",
        "Leave the 7 of hearts for now: the 6 of spades may need to go on it",
    ),
    (
        {"t1": "?2C KH", "s": "3D"},
        "s",
        "Leave the king of hearts for now: another card may need the empty pile",
    ),
    ({"t1": "AH", "s": "3D"}, "s", "The ace of hearts can wait"),
    ({"t1": "7H", "t2": "8S", "s": "3D"}, "s", None),
    ({"w1": "7H", "t2": "8S", "s": "3D"}, "s", "Leave the 7 of hearts for now: look through the stock first"),
    ({"t1": "?2C 7H", "t2": "8S", "t3": "AH"}, "t3-f", None),
]


@pytest.mark.parametrize(("piles", "plan", "words"), HELD_BACK)
def test_a_turn_that_passes_over_a_plain_move_says_why(piles, plan, words):
    position = layout(KLONDIKE_3, **piles)
    held_back = KLONDIKE_3.held_back(position, line_of(position, plan))
    assert (held_back and english(held_back)) == words
