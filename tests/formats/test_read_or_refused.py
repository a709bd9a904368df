"""Input is read right or refused, and never partly dropped."""

import json
import random
import re
from itertools import zip_longest
from pathlib import Path

import pytest

import patience
from patience import Game, InputError
from patience.formats.text.reading import first_deal, read_text
from patience.games import variant_named
from tests.conformance.sheets import SAMPLED
from tests.formats.samples import spoiled
from tests.ui.player import Player

INPUTS = Path(__file__).parents[1] / "samples/inputs"
SEEDS = range(6)
every_game = pytest.mark.parametrize("name", [*SAMPLED, "golf", "eight-off", "fan"])


def some_game(name, seed):
    """As dealt, or some way along random moves. A game with no stock is played until columns are empty."""
    game, chance = Game(name, seed + 1), random.Random(seed)
    if seed and "s" not in game.pile_names and (line := patience.solve(game, positions=3000).moves):
        game.play(line[: len(line) * seed // len(SEEDS)])
        return game
    for _ in range(seed * 12):
        if moves := game.legal_moves():
            game.play(chance.choice(moves))
    return game


def table_of(game):
    """The columns' cards, and a labelled line for each other pile."""
    fields = json.loads(game.to_position())
    columns = [fields["piles"].pop(pile, "").split() for pile in game.pile_names if pile[0] == "t"]
    head = [f"pass: {fields['pass']}"] if "pass" in fields else []
    return columns, head + [f"{pile}: {cards}" for pile, cards in fields["piles"].items()]


def grid(columns, width, gap="", blank=""):
    return [gap.join(card.rjust(width) for card in row) for row in zip_longest(*columns, fillvalue=blank)]


def numbered(columns):
    return [[str(number), *column] for number, column in enumerate(columns, 1)]


# These leave no doubt.
CLEAR = {
    "named": lambda columns: [f"t{at}: {' '.join(cards)}" for at, cards in enumerate(columns, 1)],
    "colons": lambda columns: [": " + " ".join(cards) for cards in columns],
    "numbered grid": lambda columns: grid(numbered(columns), 5),
    "numbered sheet": lambda columns: grid(numbered(columns), 0, ","),
}
# These can look like each other.
DOUBTFUL = {
    "bare": lambda columns: [" ".join(cards) for cards in columns],
    "aligned": lambda columns: ["".join(card.rjust(5) for card in cards) for cards in columns],
    "indented": lambda columns: ["    " + "  ".join(cards) for cards in columns],
    "grid": lambda columns: grid(columns, 4, " "),
    "tabs": lambda columns: grid(columns, 0, "\t"),
    "dashes": lambda columns: grid(columns, 0, " ", "--"),
}


def read(text, name):
    try:
        return Game.from_json(text, name).to_position()
    except InputError:
        return None


@every_game
def test_a_table_in_any_form_is_read_right_or_refused(name):
    refused = 0
    for seed in SEEDS:
        game = some_game(name, seed)
        (columns, head), right = table_of(game), read(game.to_position(), name)
        for form, write in (CLEAR | DOUBTFUL).items():
            text = "\n".join(head + write(columns)) + "\n"
            found = read(text, name)
            assert found == right or (found is None and form in DOUBTFUL), text
            refused += found is None
    assert refused <= len(SEEDS) * len(DOUBTFUL) // 3


@every_game
def test_a_labelled_line_is_never_dropped(name):
    for seed in SEEDS:
        columns, head = table_of(some_game(name, seed))
        rest = "\n".join(head + CLEAR["named"](columns))
        for first in ["s: ? ? x", "stok: 24 cards", "pass: many", "pas: 2", "moves: x", "draw: 2", "w1: 5"]:
            assert read(first + "\n" + rest, name) is None, first
        assert "line 1" in Game.from_json("Saved: on Friday\n" + rest, name).notes[0]


@every_game
def test_a_key_that_is_nearly_a_known_one_is_refused_and_others_are_ignored(name):
    fields = json.loads(some_game(name, 1).to_json())
    moves = fields.pop("moves")
    for key in ["move", "mvoes", "Movs", "mooves", "moves_", "move list", "oves", "movez"]:
        with pytest.raises(InputError, match='Did you mean "moves"'):
            Game.from_json(json.dumps({**fields, key: moves}))
    assert read(json.dumps({**fields, "moves": "", "Moves": moves}), name) is None
    assert read(json.dumps({**fields, "pass": 2}), name) is None
    others = dict.fromkeys(["name", "notes", "solution", "loss", "game_id"], moves) | {"move_count": 3}
    assert Game.from_json(json.dumps(fields | others)).moves == []


@every_game
def test_a_whole_deal_pasted_on_one_line_is_never_taken_for_another(name):
    game = Game(name, 3)
    fields = json.loads(game.to_json())
    has_columns = "t1" in game.pile_names
    rows = zip_longest(*fields["tableau"], fillvalue="") if has_columns else fields["tableau"]
    text = " ".join(card for row in [*rows, fields["stock"]] for card in row if card)
    assert read(text, name) == (None if has_columns else game.to_position())
    player = Player(name).do("set-up").do("setup-text", text=text)
    assert bool(player.table.dialogs.current) == has_columns


@every_game
def test_other_spellings_of_cards_and_numbers_read_the_same(name):
    game = some_game(name, 2)
    wide = {code: code + 0xFEE0 for code in range(ord("!"), ord("~"))}
    assert Game(name.translate(wide), "617".translate(wide)).number == 617
    columns, head = table_of(game)
    text = "\n".join(head + CLEAR["named"](columns))
    for other in (text.translate(wide), re.sub(r"\bA(?=[CDHS])", "1", text)):
        assert read(other, name) == read(text, name) is not None


@pytest.mark.parametrize("expected", sorted(INPUTS.glob("*.expected.json")), ids=lambda path: path.name)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_files_as_people_bring_them(expected, line_end, tmp_path):
    def games(path, name=None):
        texts = [game.to_json() for game in patience.read_games(path, name)]
        return [re.sub(r'(?<=[2-9ATJQK])[CDHS]"', "", text) for text in texts] if "ranks" in stem else texts

    stem = expected.name.removesuffix(".expected.json")
    (source,) = set(INPUTS.glob(stem + ".*")) - {expected}
    (tmp_path / "file").write_bytes(source.read_bytes().replace(b"\n", line_end.encode()))
    name = Game.from_file(expected).variant
    assert games(tmp_path / "file", name) == games(expected)
    if name == "freecell":
        assert games(tmp_path / "file") == games(expected)


def test_a_first_line_of_unknown_cards_or_with_the_pass_counts():
    assert Game.from_file(INPUTS / "golf-stock-dropped.txt", "golf").pile("s", peek=True) == ["??"] * 3
    assert patience.solve(Game.from_file(INPUTS / "pyramid-pass-dropped.txt")).verdict == "unwinnable"


def as_in_the_page(words):
    """Every text that the page would place in the message."""
    if isinstance(words, dict):
        shown = [words["shown"]] if words["id"] == "spelt" else list(words.values())
        return as_in_the_page(shown)
    return " ".join(map(as_in_the_page, words)) if isinstance(words, list) else str(words)


@every_game
def test_the_page_names_cards_as_the_table_does_and_shows_no_escapes(name):
    chance, faults = random.Random(name), []
    columns, head = table_of(Game(name, 1))
    clean = "\n".join(head + CLEAR["colons"](columns))
    for text in [spoiled(clean, chance) for _ in range(40)] + [clean + " TD TD TD", clean + " \u3042"]:
        try:
            read_text(first_deal(text), variant_named(name))
        except InputError as error:
            faults.append(as_in_the_page(error.message))
    assert "10\u2666" in faults[-2]
    assert "\u3042" in faults[-1]
    assert [fault for fault in faults if re.search(r"\\u|(repeated|missing) [2-9TJQKA][CDHS]", fault)] == []


@pytest.mark.parametrize("name", ["klondike-3", "dover", "spider-2", "pyramid", "golf"])
def test_a_board_of_another_game_names_that_game(name):
    with pytest.raises(InputError, match=r"These cards do fit FreeCell$"):
        Game.from_file(INPUTS / "freecell-midgame-grid.txt", name)


def test_the_page_says_how_it_read_a_text_also_after_a_question():
    text = (INPUTS / "freecell-midgame-grid.txt").read_text()
    player = Player("freecell/1/t1-c1").play("t1-c2")
    player.do("open-file", value=None, text=text, count=12).run_file_job()
    assert "read as the rows" not in player.tray
    assert "read as the rows of FreeCell" in player.press("Replace it").tray
    pasted = Player("freecell").do("set-up").do("setup-text", text=text)
    assert "read as the rows of FreeCell" in pasted.tray
