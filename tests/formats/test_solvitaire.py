import json

import pytest

from patience.formats.deal_files import read_game
from patience.formats.names import DrawNeededError
from patience.formats.positions import piles_data
from patience.formats.solvitaire import write_solvitaire
from patience.rules.cards import card_code
from patience.rules.errors import InputError
from tests.formats.samples import DOVER, KLONDIKE_1, KLONDIKE_3, random_game

PILES = [
    "AC",
    "2c 3C",
    "4c 5c 6C",
    "7c 8c 9c 10C",
    "Jc Qc Kc Ad 2D",
    "3d 4d 5d 6d 7d 8D",
    "9d 10d Jd Qd Kd Ah 2H",
]
STOCK = "3H 4H 5H 6H 7H 8H 9H 10H JH QH KH AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS"
FILE = {"tableau piles": [pile.split() for pile in PILES], "stock": STOCK.split()}


def read(changes, variant=KLONDIKE_3):
    return read_game({**FILE, **changes}, variant).deal


def test_piles_start_at_the_bottom_and_the_stock_at_its_end():
    deal = read({"foundation": [[], [], [], []], "waste": []})
    assert [card_code(card) for card in deal.tableau[3]] == ["7C", "8C", "9C", "TC"]
    assert [card_code(card) for card in deal.stock[:2]] == ["KS", "QS"]


def test_it_is_written_as_it_is_read():
    assert json.loads(write_solvitaire(read({}))) == FILE
    for seed in range(20):
        deal = random_game(KLONDIKE_1, seed).deal
        again = read(json.loads(write_solvitaire(deal)), KLONDIKE_1)
        assert (again.variant, again.tableau, again.stock) == (KLONDIKE_1, deal.tableau, deal.stock)


def test_a_file_that_marks_no_card_face_down_is_a_fresh_deal():
    assert read({"tableau piles": [pile.upper() for pile in PILES]}).tableau == read({}).tableau


def test_the_draw_is_asked_for():
    with pytest.raises(DrawNeededError, match="does not state the draw: choose klondike-1 or klondike-3"):
        read({}, None)


def test_ranks_may_be_numbers():
    numbers = {"A": "1", "J": "11", "Q": "12", "K": "13"}
    piles = [[numbers.get(code[0], code[0]) + code[1:] for code in pile.split()] for pile in PILES]
    assert read({"tableau piles": piles}).tableau == read({}).tableau


@pytest.mark.parametrize("foundations", [[["1C"], [], [], []], ["AC"], [[], [], [], ["AC"]]])
def test_a_mid_game_position_is_read(foundations):
    changes = {"waste": ["KS", "12S"], "stock": STOCK[:-6], "tableau piles": ["", *PILES[1:]]}
    piles = piles_data(KLONDIKE_3, read({**changes, "foundations": foundations}).start().piles)
    assert (piles["w1"], piles["s"][:5], piles["f4"], piles["t3"]) == ("KS QS", "JS TS", "AC", "<4C> <5C> 6C")
    assert "t1" not in piles


def test_a_small_test_game_is_called_that():
    small = {"tableau piles": [["1c", "2H"], ["2c", "1H"], ["1D"]], "stock": ["2D", "1S", "2S"]}
    with pytest.raises(InputError, match="small test games, with 3 piles and 8 cards"):
        read(small, None)


def test_it_is_only_for_klondike():
    with pytest.raises(InputError, match="not for Dover"):
        read({}, DOVER)
    with pytest.raises(InputError, match="not for Dover"):
        write_solvitaire(random_game(DOVER, 1).deal)
