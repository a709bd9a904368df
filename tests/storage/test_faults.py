"""Damaged records, and those of a newer version."""

import json
import random
from functools import cache

import pytest

from patience.storage.store import unwrapped, wrapped
from tests.storage.damage import garbled, mutated
from tests.storage.device import Device, described, summary_of


@cache
def well_used():
    device = Device()
    device.records.change_setting("felt", "wine")
    device.deal("dover")
    device.advance(10)
    for _ in range(51):
        device.lose()
    device.win(daily="2027-01-01")
    device.deal()
    device.play("s " * 450)
    device.wait(3000)
    device.records.save_clock(device.attempt, device.tick)
    return device.storage.texts


def with_text(key, text):
    return Device(well_used() | {key: text})


def set_aside(device):
    return [text for key, text in device.storage.texts.items() if "/aside/" in key]


def use_everything(device):
    device.load("dover")
    device.load()
    device.figures()
    device.records.days_won("klondike-1")
    backup = device.export()
    device.win()
    Device().restore(backup)


@pytest.mark.parametrize("part", ["game", "deal", "moves/1"])
def test_a_damaged_game_is_set_aside_whole_and_the_rest_survives(part):
    key = "klondike-1/" + part
    damaged = well_used()[key].replace("s", "t", 3)
    device = with_text(key, damaged)
    assert device.load() is None
    (notice,) = device.notices()
    assert "Klondike, draw 1 game was damaged" in notice
    assert damaged in set_aside(device)
    assert well_used()["klondike-1/moves/0"] in set_aside(device)
    later = device.reopened()
    assert later.figures() == (52, 1, 1, 1)
    assert later.load("dover").history.cursor == 10
    assert later.notices() == []


def test_a_second_damaged_game_does_not_displace_the_first():
    device = with_text("klondike-1/game", "first")
    device.load()
    device = Device(device.storage.texts | {"klondike-1/game": "second"})
    device.load()
    assert {"first", "second"} <= set(set_aside(device))


def test_a_game_with_a_part_missing_is_set_aside():
    device = Device({key: text for key, text in well_used().items() if key != "klondike-1/moves/0"})
    assert device.load() is None
    assert well_used()["klondike-1/game"] in set_aside(device)


@pytest.mark.parametrize("part", ["summary", "days"])
def test_damaged_totals_are_counted_again(part):
    device = with_text("klondike-1/" + part, "")
    assert vars(device.records.statistics("klondike-1")) == vars(
        Device(well_used()).records.statistics("klondike-1")
    )
    assert device.records.days_won("klondike-1") == {"2027-01-01"}
    assert "counted again" in device.notices()[0]
    assert device.storage.texts["klondike-1/" + part] == well_used()["klondike-1/" + part]


@pytest.mark.parametrize("chunk", [0, 1])
def test_the_totals_outlive_damaged_results_here_and_on_another_device(chunk):
    device = with_text(f"klondike-1/results/{chunk}", "{")
    device.load()
    device.win()
    other = Device()
    other.restore(device.export())
    assert device.figures()[:2] == other.figures()[:2] == (54, 2)
    assert set_aside(device) == ["{"]
    assert not other.restore(device.export()).changes_anything


def test_a_backup_mends_damaged_results_without_counting_them_twice():
    device = with_text("klondike-1/results/0", "{")
    device.restore(Device(well_used()).export())
    assert device.figures() == (53, 1, 1, 1)
    assert len(device.result_lines()) == 52


def test_a_damaged_clock_or_setting_costs_no_game():
    device = Device(well_used() | {"clock/klondike-1": "x", "settings/felt": "y"})
    assert device.load().history.cursor == 450
    assert device.records.settings.get("felt") == "green"
    assert len(device.notices()) == 2
    assert sorted(set_aside(device)) == ["x", "y"]


@pytest.mark.parametrize("part", ["game", "deal", "summary"])
def test_a_newer_version_is_left_untouched_while_the_variant_is_played_from_memory(part):
    device = with_text("klondike-1/" + part, '{"version":2,"anything":"at all"}')
    before = dict(device.storage.texts)
    assert device.load() is None
    (notice,) = device.notices()
    assert "newer version" in notice
    device.win()
    attempt = device.deal()
    device.advance(3, ms=1000)
    device.wait(1000)
    device.records.save_clock(attempt, device.tick)
    device.records.forget_cache()
    assert described(device.load()) == described(attempt)
    assert device.figures() == (2, 1, 1, 1)
    assert "left out" in " ".join(summary_of(device.restore(Device(well_used()).export())))
    assert "at all" in json.loads(device.export())["unreadable"]["klondike-1/" + part]
    assert device.notices() == []
    assert device.storage.texts == before
    device.win("dover")
    assert device.reopened().figures("dover") == (2, 1, 1, 1)
    device.records.reset_statistics()
    assert {
        key: text for key, text in before.items() if "klondike-1" in key
    }.items() <= device.storage.texts.items()


def test_a_setting_of_a_newer_version_is_left_untouched():
    device = Device({"settings/felt": '{"version":2,}'})
    device.records.change_setting("felt", "blue")
    assert device.records.settings.get("felt") == "blue"
    assert device.storage.texts == {"settings/felt": '{"version":2,}'}


@pytest.mark.parametrize("seed", range(80))
def test_any_garbled_record_is_noticed_and_kept(seed):
    chance = random.Random(seed)
    key = chance.choice([key for key in sorted(well_used()) if not key.startswith("dover")])
    text = garbled(well_used()[key], chance)
    device = with_text(key, text)
    use_everything(device)
    assert device.notices()
    assert text in device.storage.texts.values()
    assert device.load("dover").history.cursor == 10


@pytest.mark.parametrize("seed", range(150))
def test_wrong_data_under_a_right_checksum_never_stops_play(seed):
    chance = random.Random(seed)
    key = chance.choice(sorted(well_used()))
    device = with_text(key, wrapped(mutated(unwrapped(well_used()[key]), chance)))
    use_everything(device)
    assert described(device.reopened().load()) == described(device.attempt)
