import subprocess
import sys

import pytest

from patience.formats.moves import MOST_MOVES, read_moves
from patience.formats.names import DrawNeededError, read_deal_number, read_variant
from patience.games import NAMES
from patience.rules.errors import InputError
from patience.tools.reading import named_variant


@pytest.mark.parametrize(
    "text", ["klondike-3", " KLONDIKE 3 ", "Klondike3", "klondike_3", "Klondike, draw 3", "klondike \u2013 3"]
)
def test_a_name_may_have_any_case_and_spacing(text):
    assert read_variant(text).name == "klondike-3"


def test_klondike_alone_names_its_two_choices():
    with pytest.raises(DrawNeededError, match="choose klondike-1 or klondike-3") as caught:
        read_variant("Klondike")
    assert caught.value.choices == ("klondike-1", "klondike-3")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("dovre", "Did you mean dover?"),
        ("Bristle", "Did you mean bristol?"),
        ("klondyke-3", "Did you mean klondike-3?"),
        ("klondyke", "Did you mean klondike-1 or klondike-3?"),
        ("klondike-2", "Did you mean klondike-1 or klondike-3?"),
        ("free sell", "Did you mean freecell?"),
        ("chess", f"Choose {', '.join(NAMES[:12])} or one of 23 more"),
    ],
)
def test_a_misspelt_name_gets_advice(text, advice):
    with pytest.raises(InputError) as caught:
        named_variant(text)
    assert str(caught.value) == f'There is no game "{text}". {advice}'


@pytest.mark.parametrize("text", ["12345", " #12,345 ", "# 12 345", "12\u202f345", "12_345", "012345\n"])
def test_a_deal_number_may_be_decorated(text):
    assert read_deal_number(text) == 12345


def test_the_last_deal_number_is_exact():
    assert read_deal_number("9,007,199,254,740,991") == 2**53 - 1


@pytest.mark.parametrize(
    "text", ["", "#", "0", "-5", "12,34", "1.234", "1e3", ",123", "1 2", "\u0663", str(2**53), "9" * 5000]
)
def test_a_doubtful_deal_number_is_refused(text):
    with pytest.raises(InputError, match="is not a deal number"):
        read_deal_number(text)


@pytest.mark.parametrize(
    "written",
    [
        "s t3-t5 w1-f f2-t10",
        " S,T3-T5 , W1-F;F2-T10,",
        "s\r\nt3 - t5\nw 1 -f\tf 2- t 10",
        "s t3\u2013t5 w1->f f2\u2192t10",
        ["s", "T3 - T5", "w1-f f2-t10"],
    ],
)
def test_moves_may_have_any_case_and_spacing(written):
    assert read_moves(written) == ["s", "t3-t5", "w1-f", "f2-t10"]


def test_half_a_move_does_not_join_the_next_line():
    assert read_moves("t3-\nt5") == read_moves(["t3-", "t5"]) == ["t3-", "t5"]


def test_reading_stops_at_a_word_too_long_to_be_a_move():
    assert read_moves("s " + "- " * 99 + ", s") == ["s" + "-" * 39 + "..."]


def test_moves_have_a_limit():
    assert len(read_moves("s " * MOST_MOVES)) == MOST_MOVES
    with pytest.raises(InputError, match="too many moves: the limit is 20,000"):
        read_moves("s " * (MOST_MOVES + 1))


@pytest.mark.parametrize(
    "written", ["t3-t5x2 t1-c1 s-p22", "T3 - T5 x 2, t1-c 1, s - p 22", "t3-t5\u00d72 t1-c1 s-p22"]
)
def test_counts_cells_and_places_may_have_any_spacing(written):
    assert read_moves(written) == ["t3-t5x2", "t1-c1", "s-p22"]


def test_a_name_loads_only_its_own_kind_of_game():
    script = "import patience, sys; patience.Game('Pyramid'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"patience.games.columns", "patience.games.removal"} & set(loaded) == {"patience.games.removal"}
