import datetime

import pytest

from patience.games import NAMES
from patience.play.days import streak_of_days
from patience.storage.records import Records
from tests.conformance.sheets import SAMPLED
from tests.ui.player import Player, elements_of, text_of
from tests.ui.test_dealing import win


def tiles(player):
    buttons = elements_of(player.view["dialog"]["body"], "button")
    return {button[1]["value"]: text_of(button) for button in buttons if button[1]["value"] in NAMES}


def test_choosing_a_difficulty_asks_for_winnable_deals_and_shows_only_while_they_are_asked_for():
    player = Player().do("setting", name="grade", value="hard")
    assert (player.view["settings"]["winnable_only"], player.view["settings"]["grade"]) == (True, "hard")
    assert player.do("setting", name="winnable_only", value=False).view["settings"]["grade"] == "any"


def test_todays_deals_show_what_was_won_and_the_streak():
    player = win(Player("bristol").do("daily", value="2026-12-24"))
    assert "Won today" not in player.do("open", value="today").dialog
    win(player.do("variant", value="dover").do("daily-of", value="bristol")).do("open", value="today")
    assert ("Bristol Won today" in player.dialog, player.dialog.count("Won today")) == (True, 1)
    assert "2 days in a row" in player.dialog


def test_a_streak_runs_over_months_years_and_leap_days():
    today = datetime.date(2028, 3, 2)
    days = {str(today - datetime.timedelta(back)) for back in range(1, 401)}
    assert streak_of_days(days.__contains__, str(today)) == 400
    assert streak_of_days(days.__contains__, "2028-03-03") == 0


@pytest.mark.parametrize("name", SAMPLED)
def test_a_game_is_introduced_until_that_is_dismissed_or_it_is_played(name):
    def first_visit():
        return Player(name + "/1", **{"introduced_" + name: False})

    player = first_visit()
    assert (len(player.tray) > 100, player.press("Got it").tray) == (True, "")
    assert Records(player.storage).settings.get("introduced_" + name)
    player = first_visit()
    player.table.game.play(player.position.legal_moves()[0])
    assert player.do("restart").press("Restart this deal").tray == ""


def test_the_statistics_show_one_game_in_full():
    player = win(Player("bristol/3"))
    player.do("variant", value="dover").do("open", value="statistics")
    assert "Dover Games 0" in player.dialog
    shown = player.press("Bristol").dialog
    assert f"Fewest moves {player.do('variant', value='bristol').position.count}" in shown


def test_the_keys_lead_back_to_help():
    assert Player().do("help").press("Keys").press("General").view["dialog"]["name"] == "help"
