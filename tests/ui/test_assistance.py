"""Seeing hidden cards, by whatever way, marks the real game of that deal as assisted. Nothing else does."""

import json

import pytest

from patience.formats.notation import move_text
from patience.games import NAMES
from tests.conformance.sheets import SAMPLED
from tests.storage.device import Device
from tests.ui.player import Player

PEEKS = {
    "can-i-win": lambda player: player.do("can-i-win"),
    "show-me": lambda player: player.do("show-me"),
    "take-me-back": lambda player: player.do("take-me-back"),
    "on screen": lambda player: player.do("setting", name="live_verdict", value=True).wait(1000),
}
PLACES = {
    "the game": lambda player: player,
    "try again": lambda player: player.do("review", value="").do("review-start").do("try-again"),
    "a link": lambda player: player.do("link", fragment=player.deal + "/" + first_move(player, -1)),
    "a reload": lambda player: Player(storage=PLACES["try again"](player).storage),
}


def first_move(player, which=0):
    start = player.attempt.history.position_at(0)
    return move_text(start, start.legal_moves()[which])


def started(name):
    player = Player(name + "/3")
    return player.play(first_move(player))


def is_marked(player, name):
    return Player(storage=player.storage).table.records.load(name).assisted


@pytest.mark.parametrize("name", SAMPLED)
def test_any_peek_from_any_place_marks_the_real_game_and_getting_there_does_not(name):
    for number, place in enumerate(PLACES.values(), NAMES.index(name)):
        player = place(started(name)).wait(1000).do("hint").do("odds")
        assert not is_marked(player, name)
        assert is_marked(list(PEEKS.values())[number % len(PEEKS)](player), name)


def test_hindsight_waits_to_be_asked():
    player = started("bristol").do("review", value="").run_worker()
    assert not is_marked(player, "bristol")
    assert is_marked(player.do("hindsight"), "bristol")


@pytest.mark.parametrize("peek", PEEKS)
def test_a_peek_at_another_deal_marks_only_a_later_game_of_that_one(peek):
    player = PEEKS[peek](Player("bristol/3").do("link", fragment="bristol/4/s"))
    player.do("setting", name="live_verdict", value=False).do("leave-practice")
    assert not is_marked(player, "bristol")
    assert is_marked(player.do("link", fragment="bristol/4"), "bristol")


@pytest.mark.parametrize("moves", ["", "s"])
@pytest.mark.parametrize("source", ["backup", "tab"])
def test_a_setting_from_elsewhere_waits_to_be_asked_in_the_running_game(source, moves):
    player = Player("bristol/3").play(moves)
    if source == "tab":
        Player("golf", storage=player.storage).do("setting", name="live_verdict", value=True)
        player.do("storage-changed", dropped=False)
    else:
        other = Device()
        other.records.change_setting("live_verdict", True)
        player.do("import", value=json.loads(other.export()), count=1).run_file_job()
        player.press("Import").run_file_job()
    player.play("s").wait(1000).run_worker()
    assert player.table.setting("live_verdict")
    assert not is_marked(player, "bristol")
    assert "marks your game as assisted" in player.tray
    player.press("Can I still win?").run_worker().do("undo")
    assert "can still be won" in player.wait(1000).run_worker().tray
    assert is_marked(player, "bristol")
