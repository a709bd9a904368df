import json

import pytest

from patience.formats.deal_files import read_game
from patience.formats.names import DrawNeededError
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


@pytest.mark.parametrize(
    "changes",
    [
        {"waste": ["KS"], "stock": STOCK[:-3]},
        {"foundation": [["AC"], [], [], []], "tableau piles": ["", *PILES[1:]]},
        {"tableau piles": ["", *PILES[1:4], PILES[4] + " AC", *PILES[5:]]},
        {"tableau piles": ["AC", "2C 3C", *PILES[2:]]},
    ],
)
def test_a_mid_game_position_is_refused(changes):
    with pytest.raises(InputError, match="mid-game position"):
        read(changes, None)


def test_it_is_only_for_klondike():
    with pytest.raises(InputError, match="not for Dover"):
        read({}, DOVER)
    with pytest.raises(InputError, match="not for Dover"):
        write_solvitaire(random_game(DOVER, 1).deal)
