"""Files at the table: progress, cancelling, and what is left behind."""

import json

import pytest

from tests.storage.device import Device
from tests.ui.player import Player


def backup():
    device = Device()
    device.win("dover")
    return json.loads(device.export())


def step(player, milliseconds=0):
    player.tick += milliseconds
    return player.do("file-step", ticket=player.table.file_job.ticket)


def wins(player):
    return player.table.records.statistics("dover").wins


def test_a_slow_import_shows_its_progress_and_then_asks():
    player = Player().do("import", value=backup(), count=1)
    assert step(player).view["dialog"] is None
    assert step(player, 300).view["dialog"]["title"] == "Reading the file…"
    assert player.run_file_job().effects["fileJob"]["progress"] == 1
    assert wins(player) == 0
    player.press("Import").run_file_job()
    assert (wins(player), player.view["dialog"], player.effects["fileJob"]) == (1, None, None)


@pytest.mark.parametrize("asked", [False, True], ids=["progress", "question"])
def test_cancelling_leaves_nothing_behind(asked):
    player = step(Player().do("import", value=backup(), count=1), 300)
    if asked:
        player.run_file_job()
    assert step(player.press("Cancel")).effects["fileJob"] is None
    player.table.records.store.storage.unstage(True)
    assert wins(player) == 0


def test_a_step_of_a_job_that_was_replaced_is_ignored():
    player = Player().do("export")
    ticket = player.effects["fileJob"]["ticket"]
    assert player.do("export").do("file-step", ticket=ticket).effects == {}


@pytest.mark.parametrize(
    ("purpose", "limit", "words"),
    [("import", 20 << 20, "20 MB"), ("open-file", 2_000_000, "2,000,000 bytes")],
)
def test_a_file_past_the_limit_is_never_read(purpose, limit, words):
    assert "readFile" in Player().do("file-chosen", purpose=purpose, size=limit).effects
    player = Player().do("file-chosen", purpose=purpose, size=limit + 1)
    assert "readFile" not in player.effects
    assert "the limit is " + words in player.tray


def test_a_file_that_the_browser_cannot_read_is_reported():
    assert "could not be read" in Player().do("import").run_file_job().tray
