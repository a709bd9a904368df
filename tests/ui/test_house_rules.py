import random
import re

import pytest

import patience
from patience.games import NAMES, sheet_named
from patience.games.choices import choices_in
from patience.locales.english import english
from tests.conformance.sheets import random_sheet
from tests.ui.player import Player, elements_of, text_of
from tests.ui.test_chooser import search, tiles

NAME = "<b>Mamie's</b> 100%/猫 #1!"


def questions(player):
    """Those on show: each one's label, and its menu."""
    fields = [node for node in elements_of(player.view["dialog"]["body"], "div") if node[0] == "div.field"]
    return {field[2][2]: field[2][3] for field in fields if "hidden" not in field[1]}


def answer(player, question, words):
    (menu,) = [menu for label, menu in questions(player).items() if question in label]
    (option,) = [option for option in menu[2:] if text_of(option) == words]
    return player.do("edit-rules", name=menu[1]["name"], value=option[1]["value"])


def named_game():
    player = answer(Player("freecell").do("change-rules"), "free cells", "2 cells")
    return player.do("edit-rules", name="name", value=f" \u202e{NAME}\n")


@pytest.mark.parametrize("start", [*NAMES, *map(random_sheet, range(10))])
def test_whatever_is_chosen_is_a_game_in_which_that_choice_holds(start):
    sheet, choose = sheet_named(start), random.Random(start).choice
    for _ in range(8 * bool(sheet.keys)):
        choices = [choice for choice in choices_in(sheet) if choice.matters]
        for choice in choices:
            assert [rules for _, rules in choice.options].count(choice.chosen) == 1
            assert not choice.explanation or english(choice.explanation)
        rules = choose(choose(choices).options)[1]
        sheet = sheet_named(f"{sheet.name},{rules}")
        key, value = rules.split(",")[0].split("=")
        assert sheet.values[key] == value
    assert patience.Game(sheet.name, 1).variant == sheet.name


@pytest.mark.parametrize("name", NAMES)
def test_any_game_can_be_started_from_and_played(name):
    player = Player().do("change-rules").do("edit-rules", name="origin", value=name)
    assert next(elements_of(player.view["dialog"]["body"], "img"))[1]["src"].startswith("data:image/svg")
    assert (player.press("Play").position.variant.name, player.dialog) == (name, None)


def test_only_the_questions_that_matter_are_asked():
    player = Player("dover").do("change-rules")
    assert not any("go through the stock" in label for label in questions(player))
    answer(answer(player, "How many wastes", "1 waste"), "go through the stock", "2 passes")
    assert player.press("Play").position.variant.name == "dover,passes=2,wastes=1"


def test_the_number_of_piles_keeps_the_shape_of_the_deal():
    for start, piles, dealt in (("klondike-1", 4, (1, 2, 3, 4)), ("freecell", 5, (11, 11, 10, 10, 10))):
        player = answer(Player(start).do("change-rules"), "How many piles", f"{piles} piles").press("Play")
        assert player.position.variant.sheet.counts("columns") == dealt


def test_a_named_game_is_kept_under_its_name_with_its_own_statistics_and_is_resumed():
    player = named_game().press("Play").play("t1-c1")
    player = Player(player.view["fragment"], storage=player.storage)
    assert (player.view["game"]["title"], player.position.count) == (NAME, 1)
    assert f"{NAME} Games 1" in player.do("open", value="statistics").dialog
    assert player.table.records.statistics("freecell").games == 0
    assert NAME in tiles(player.do("open", value="games"))[0][1]
    assert search(player, "mamie") == ["freecell,cells=2"]
    assert player.do("change-rules").press("Remove").view["game"]["title"] == "FreeCell (2 cells)"
    assert player.statistics().games == 1


def test_other_rules_do_not_inherit_a_kept_name():
    player = answer(named_game().press("Keep"), "free cells", "3 cells").press("Play")
    assert player.view["game"]["title"] == "FreeCell (3 cells)"
    assert player.do("variant", value="freecell,cells=2").view["game"]["title"] == NAME


def test_a_link_carries_the_name_but_never_replaces_the_players_own():
    fragment = named_game().press("Copy link").effects["copy"].partition("#")[2]
    friend = Player(fragment + ".")
    assert (friend.view["game"]["title"], friend.view["fragment"]) == (NAME, "freecell,cells=2")
    assert friend.do("link", fragment="freecell,cells=2/name=Mine").view["game"]["title"] == NAME
    assert Player("freecell/name=Mine").view["game"]["title"] == "FreeCell"


def test_the_survey_gives_the_solvers_own_counts():
    player = answer(Player("golf").do("change-rules"), "Start from", "Pyramid")
    assert ("67% can be won" in player.dialog, player.wait(0).request) == (True, None)
    answer(player, "go through the stock", "1 pass").run_worker()
    counts = re.search(r"(\d+) deals: it won (\d+), proved (\d+) impossible and left (\d+)", player.dialog)
    deals, won, lost, undecided = map(int, counts.groups())
    # How many are decided depends on the machine's speed.
    assert won <= patience.survey("pyramid,passes=1", deals, jobs=1).winnable <= won + undecided
    assert (won + lost + undecided, won > 0, lost > 0, counts[0] in player.said) == (deals, True, True, True)


def test_undecided_deals_are_not_called_lost():
    player = named_game()
    while request := player.wait(0).request:
        player.do("solver-replied", ticket=request["ticket"], words=[0, 1, 250_000])
    assert "cannot tell" in player.dialog
    assert "proved 0 impossible and left 30 undecided" in player.dialog
    assert "between 0% and 100%" in player.dialog


def test_the_survey_ends_with_the_dialog_or_the_worker():
    player = named_game().wait(0).do("close").run_worker()
    assert player.requests == 1
    player = named_game().wait(0)
    assert "no figure" in player.do("solver-replied", ticket=player.request["ticket"], words=None).dialog
