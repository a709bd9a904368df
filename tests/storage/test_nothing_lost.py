"""However two sets of records meet, every result stays, and a game goes only by the player's choice."""

import json
import random

import pytest

from patience.storage.memory import MemoryStorage
from patience.storage.store import wrapped
from tests.conformance.sheets import SAMPLED
from tests.storage.device import Device, described, many_results
from tests.ui.player import Player

NAMES = (*SAMPLED, "freecell,cells=2")


def play_about(device, chance, names):
    """Gives the games that are left unfinished."""
    for _ in range(chance.randrange(1, 6)):
        device.attempt = None
        history = device.deal(chance.choice(names), chance.randrange(1, 99), chance.random() < 0.3).history
        for _ in range(chance.choice([0, 2, 9])):
            if moves := history.position.legal_moves():
                history.play(chance.choice(moves))
                device.attempt.started = True
        device.wait(1000)
        device.save()
    return unfinished(device.storage.texts, names)


def unfinished(texts, names):
    device = Device(texts)
    games = [device.load(name, practice) for name in names for practice in (False, True)]
    return {game.identity: described(game) for game in games if game and game.started}


def displace(player, texts, kind, cause):
    """As page/storage/storage.js does."""
    stored = {key.split("/")[0] for key in player.storage.texts}
    for key, text in texts.items():
        player.storage.texts[f"displaced/x/{kind}/{key}" if key.split("/")[0] in stored else key] = text
    return player.do("storage-changed", groups=["displaced"], cause=cause)


def import_from(player, device):
    player.do("import", value=json.loads(device.export()), count=1).run_file_job()
    return player.press("Import").run_file_job() if "Import this" in player.dialog else player.do("close")


MEETINGS = {
    "import": import_from,
    "cleared": lambda player, device: displace(player, device.storage.texts, "lost", "cleared"),
    "late": lambda player, device: displace(player, device.storage.texts, "unsaved", "late"),
}


@pytest.mark.parametrize("meeting", MEETINGS)
@pytest.mark.parametrize("seed", range(len(NAMES)))
def test_every_result_stays_and_a_game_goes_only_by_choice(meeting, seed):
    chance = random.Random(f"{meeting} {seed}")
    names = [NAMES[seed], NAMES[seed - 1]]
    here, there = Device(), Device()
    games = play_about(here, chance, names) | play_about(there, chance, names)
    results = {name: sorted(here.result_lines(name) + there.result_lines(name)) for name in names}
    player = MEETINGS[meeting](Player(names[0], storage=MemoryStorage(here.storage.texts)), there)
    assert "another tab" not in player.said
    if chance.random() < 0.5:
        player = Player(names[0], storage=player.storage, seed=2)
    if not player.dialog and "Choose" in player.tray:
        player.press("Choose")
    choices = 0
    while player.dialog:
        player.press(chance.choice(["Keep this one", "Take the other"]))
        choices += 1
    left = unfinished(player.storage.texts, names)
    assert left.items() <= games.items()
    assert len(games) - len(left) <= choices
    assert {name: sorted(Device(player.storage.texts).result_lines(name)) for name in names} == results
    assert "Choose" not in player.tray
    assert not [key for key in player.storage.texts if key.startswith(("displaced/", "rivals/"))]


@pytest.mark.parametrize("meeting", MEETINGS)
@pytest.mark.parametrize(("answer", "deal"), [("Keep this one", "dover/3"), ("Take the other", "dover/8")])
def test_the_player_is_shown_both_games_and_gets_the_one_chosen(meeting, answer, deal):
    there = Device()
    there.deal("dover", 8)
    there.play("s s")
    player = MEETINGS[meeting](Player("dover/3").do("turn"), there)
    assert "deal 3, 1 move," in player.dialog
    assert "deal 8, 2 moves," in player.dialog
    assert (player.press(answer).deal, player.statistics().games, player.statistics().recent) == (deal, 1, [])


def test_a_paused_game_its_results_and_its_settings_come_back_after_a_clearing():
    first = Player("golf/4", felt="wine").do("turn").do("new-game").press("Start a new game")
    first.do("turn").do("pause")
    held, game = dict(first.storage.texts), first.attempt
    first.storage.texts.clear()
    Player("golf", storage=first.storage, seed=2, back="red")
    displace(first, held, "lost", "cleared")
    assert (first.attempt is game, first.view["dialog"]["name"], first.statistics().games) == (
        True,
        "paused",
        2,
    )
    assert (first.view["settings"]["felt"], first.view["settings"]["back"]) == ("wine", "red")
    assert first.do("storage-changed", groups=[], cause="cleared").tray.count("was cleared") == 1


def test_a_stale_tab_brings_back_no_results_that_were_reset():
    stale = many_results(120).storage.texts
    player = displace(Player("dover"), stale, "older", "tab")
    assert player.statistics().games == 0


def test_a_notice_of_trouble_goes_when_the_trouble_does():
    player = Player().do("storage-state", value="slow")
    assert "slow" in player.tray
    assert "slow" not in player.do("storage-state", value="failing").tray
    assert "not letting" in player.do("storage-ended", value="reset", saved=False).tray
    assert player.do("storage-state", value="working").tray == ""


def test_a_backup_is_offered_only_each_time_that_the_games_have_doubled():
    player, offers = Player("golf"), []
    for games in range(1, 61):
        player.do("turn").do("new-game").press("Start a new game")
        if "backup" in player.tray:
            offers.append(games)
            player.press("Export a backup").run_file_job() if games < 30 else player.press("Dismiss")
    assert offers == [25, 50]


def test_the_language_travels_in_a_backup_and_one_without_it_changes_none():
    device = Device({"settings/language": wrapped("ja")})
    assert import_from(Player(), device).view["settings"]["language"] == "ja"
    assert import_from(Player(language="de"), Device()).view["settings"]["language"] == "de"
