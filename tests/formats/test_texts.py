"""Boards, rows, digits and lists of cards."""

import json
from itertools import zip_longest

import pytest

import patience
from patience import DrawNeededError, Game, InputError
from patience.formats.text.boards import write_board
from patience.tools.game import history_of, table_text
from tests.conformance.sheets import RELEASED


def dealt(game):
    fields = json.loads(game.to_json())
    return fields["game"], fields["tableau"], fields["stock"]


def rows_of(game):
    return [[card for card in row if card] for row in zip_longest(*dealt(game)[1])]


def lines(rows):
    return "".join(" ".join(row) + "\n" for row in rows)


def digits_of(game):
    cards = [card for row in rows_of(game) for card in row] + dealt(game)[2]
    return "".join(f"{'A23456789TJQK'.index(rank) + 1:02}{'CDHS'.index(suit) + 1}" for rank, suit in cards)


FREECELL, KLONDIKE = Game("freecell", 1), Game("klondike-3", 7)
BOARD = write_board(history_of(FREECELL).deal)


def test_a_board_is_written_as_fc_solve_reads_it():
    assert BOARD.startswith(": JD KD 2S 4C 3S 6D 6S\n: 2D KC KS 5C TD 8S 9C\n")
    talon, first, second = write_board(history_of(KLONDIKE).deal).splitlines()[:3]
    assert (talon[:12], first, second[0], second[3:5]) == ("Talon: 9C JD", "4D", "<", "> ")


@pytest.mark.parametrize("name", ["klondike-1", "freecell", "spider-2"])
def test_a_board_reads_back(name):
    game = Game(name, 5)
    assert dealt(Game.from_json(write_board(history_of(game).deal), name)) == dealt(game)


@pytest.mark.parametrize("name", RELEASED)
def test_what_the_deal_command_shows_reads_back(name):
    game = Game(name, 5)
    assert Game.from_json(table_text(game, peek=True), name).to_position() == game.to_position()


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        BOARD.replace(": ", ""),
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n" + BOARD,
        "Game 1\n\n# as dealt\n" + BOARD.lower().replace("\n", "\r\n\r\n"),
        BOARD.replace("\n", "\r").encode("utf-16"),
        lines(rows_of(FREECELL)),
        lines(rows_of(FREECELL)).replace("T", "10").replace(" ", ",\t").replace("H", "♥"),
    ],
)
def test_freecell_needs_no_name(text):
    assert dealt(Game.from_json(text)) == dealt(FREECELL)


def test_a_mid_game_board():
    text = "Foundations: H-Q C-10 S-K D-J\nFreecells: KD - QC\n: KH JC\n:\n: QD KC\n" + ":\n" * 5
    game = Game.from_json(text)
    tops = {name: game.pile(name)[-1] for name in game.pile_names if game.pile(name)}
    assert tops == {
        "c1": "KD",
        "c3": "QC",
        "f1": "KS",
        "f2": "QH",
        "f3": "JD",
        "f4": "TC",
        "t1": "JC",
        "t3": "KC",
    }


def test_klondike_by_rows_and_by_digits(tmp_path):
    by_rows = lines([*rows_of(KLONDIKE), dealt(KLONDIKE)[2]])
    assert dealt(Game.from_json(by_rows, "klondike-3")) == dealt(KLONDIKE)
    games = [Game("klondike-1", number) for number in range(1, 600)]
    (tmp_path / "deals").write_text("".join(f"# deal\r\n{digits_of(game)}\r\n" for game in games))
    assert [dealt(game) for game in patience.read_games(tmp_path / "deals", "klondike-1")] == list(
        map(dealt, games)
    )


@pytest.mark.parametrize("gap", [" ", "\n", ", ", ""])
def test_a_list_of_cards_fills_the_rows_and_then_the_stock(gap):
    game = Game("pyramid", 3)
    _, rows, stock = dealt(game)
    text = gap.join(card for cards in [*rows, stock] for card in cards)
    assert dealt(Game.from_json(text, "pyramid")) == dealt(game)
    with pytest.raises(DrawNeededError) as raised:
        Game.from_json(text)
    assert raised.value.choices == ("pyramid", "tripeaks")


@pytest.mark.parametrize("text", [digits_of(KLONDIKE), write_board(history_of(KLONDIKE).deal)])
def test_the_draw_is_asked_for(text):
    with pytest.raises(DrawNeededError) as raised:
        Game.from_json(text)
    assert raised.value.choices == ("klondike-1", "klondike-3")


CARDS = BOARD.replace(":", "").split()


@pytest.mark.parametrize(
    ("text", "name", "cause"),
    [
        (BOARD.replace("JD", "KD"), None, "JD is missing and KD appears twice"),
        (BOARD.replace("KC", "KX"), None, '"KX" in line 2 is not a card'),
        (BOARD, "klondike-1", "Klondike has 7 piles, but there are 8 lines"),
        (" ".join(CARDS), "freecell", "down the piles of FreeCell or across them"),
        (
            lines([CARDS[at : at + 8] for at in range(0, 48, 8)] + [CARDS[48:50], CARDS[50:]]),
            "freecell",
            "rows or piles",
        ),
        (digits_of(KLONDIKE)[:-1], "klondike-1", "line 1: .* 156 of them, not 155"),
        ("145" + digits_of(KLONDIKE)[3:], "klondike-1", "145 of card 1 are no card"),
        (digits_of(KLONDIKE), "dover", "no deal of Dover"),
        ("Dear diary,\nI lost again.\nAS ever.\n", None, "^This is in no form .* ShootMe's digits"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "not a text file"),
        ("word " * 100_000, None, "^This is in no form"),
    ],
    ids=range(11),
)
def test_a_fault_or_a_doubt_is_named(text, name, cause):
    with pytest.raises(InputError, match=cause):
        Game.from_json(text, name)


@pytest.mark.parametrize(
    "text",
    [
        "Foundations: H-Q C-K D-Q S-K\nFreecells:\nKH\nKD\n" + "\n" * 6,
        " " * 24 + "H-Q C-K D-Q S-K\n--- --- --- ---\n\n" + " -- " * 8 + "\n KH  KD\n",
    ],
)
def test_empty_cells_show_that_an_endgame_is_freecells(text):
    game = Game.from_json(text)
    assert (game.variant, game.pile("t1"), game.pile("t2")) == ("freecell", ["KH"], ["KD"])
