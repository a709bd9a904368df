"""The archive of finished games, and the figures that Statistics draws from the results."""

import json

import pytest

from patience.rules.errors import InputError
from patience.storage.store import wrapped
from tests.storage.device import SAMPLED, Device, many_results, summary_of, text_of


def listed(device, name="klondike-1"):
    return [vars(game) for game in device.records.past_games(name)]


def archive_keys(device):
    return [key for key in device.storage.texts if key.startswith("past.")]


def give_up(device, count):
    identities = []
    for _ in range(count):
        identities.append(device.deal(number=7).identity)
        device.wait(1000)
        device.play("s")
    device.deal()
    return identities


@pytest.mark.parametrize("name", SAMPLED)
def test_a_win_is_kept_in_the_same_write_as_its_result(name):
    device = Device()
    device.win(name, ms=61_000, daily="2027-01-01")
    won, records = device.attempt, device.reopened().records
    assert any(key.startswith("past.") for key in device.storage.writes[-1])
    assert f"{name}/summary" in device.storage.writes[-1]
    assert listed(device, name) == [
        {"identity": won.identity, "outcome": "won", "ended": device.now, "time": 61_000, "number": None}
        | {"score": won.history.position.score, "moves": won.history.position.count}
        | {"daily": "2027-01-01", "given_away": None}
    ]
    history = records.load_past(name, won.identity)
    assert (text_of(history), history.position.won()) == (text_of(won.history), True)


def test_a_game_given_up_is_kept_without_its_undone_moves():
    device = Device()
    lost = device.deal(number=7)
    device.play("s s s")
    lost.history.undo()
    device.save()
    device = device.reopened()
    device.deal()
    history = device.records.load_past("klondike-1", lost.identity)
    assert (history.deal.number, text_of(history), listed(device)[0]["outcome"]) == (7, "s s", "lost")


def test_practice_untouched_deals_and_endless_games_are_not_kept():
    device = Device()
    device.win(practice=True)
    device.deal(number=7)
    endless = device.deal(number=8)
    device.play("s " * 5001)
    device.deal()
    assert (archive_keys(device), device.figures()[0]) == ([], 1)
    with pytest.raises(InputError, match="no longer kept"):
        device.records.load_past("klondike-1", endless.identity)


def test_the_last_hundred_are_kept_even_if_the_date_goes_back():
    device = Device()
    first = give_up(device, 30)
    device.records.note_review("klondike-1", first[0], 0.5)
    device.now = 0
    identities = first + give_up(device, 73)
    assert [game["identity"] for game in listed(device)] == identities[:2:-1]
    assert len(archive_keys(device)) == 100


def test_the_start_and_a_move_read_nothing_of_the_archive():
    device = Device()
    give_up(device, 3)
    device = device.reopened()
    device.load()
    device.advance(1)
    assert not [key for key in device.storage.reads if key.startswith("past.")]


def test_what_a_review_found_is_kept_with_its_game():
    device = Device()
    one, _, three = give_up(device, 3)
    for identity, given_away in ((three, 0.9), (three, 0), (one, 1.25), ("unknown", 0.3)):
        device.records.note_review("klondike-1", identity, given_away)
    assert [game["given_away"] for game in listed(device.reopened())] == [0, None, 1.25]


def test_fewest_moves_and_average_time_are_of_unassisted_wins():
    device = Device()
    assert vars(device.records.figures("dover")) == {
        "fewest_moves": None,
        "average_time": None,
    }
    for ms, assisted in ((60_000, False), (1000, True), (90_000, False)):
        device.win("dover", ms, assisted=assisted)
    device.lose("dover")
    figures = device.records.figures("dover")
    assert (figures.fewest_moves, figures.average_time) == (listed(device, "dover")[1]["moves"], 75_000)


def test_figures_count_old_results_once_and_again_if_those_are_replaced():
    device = many_results(520)
    assert device.records.figures("dover").average_time == 9000
    device.storage.reads.clear()
    assert device.records.figures("dover").fewest_moves == 9
    assert {key for key in device.storage.reads if "/results/" in key} == {
        "dover/results/9",
        "dover/results/10",
    }
    # As the first release leaves it after a reset and one more win.
    kept = {key: device.storage.texts[key] for key in archive_keys(device)}
    figures = Device(kept | {"dover/results/0": wrapped("a won 1 5000 50 70 - -")}).records.figures("dover")
    assert (figures.fewest_moves, figures.average_time) == (70, 5000)


@pytest.mark.parametrize("clear", ["reset_statistics", "erase_everything"])
def test_the_archive_goes_with_the_results(clear):
    device = Device()
    device.records.note_review("klondike-1", give_up(device, 1)[0], 0.1)
    getattr(device.records, clear)()
    assert archive_keys(device) == []


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda _: wrapped({"moves": "t1-t1"})])
def test_a_damaged_past_game_is_set_aside_alone(damage):
    device = Device()
    broken, whole = give_up(device, 2)
    (key,) = (key for key in archive_keys(device) if broken in key)
    device.storage.texts[key] = damage(device.storage.texts[key])
    with pytest.raises(InputError):
        device.records.load_past("klondike-1", broken)
    assert "set aside" in device.notices()[0]
    assert ([game["identity"] for game in listed(device.reopened())], device.figures()[0]) == ([whole], 2)


def test_an_import_keeps_the_latest_hundred_of_both_devices():
    here, there = Device(), Device()
    there.wait(500)
    ours, theirs = give_up(here, 60), give_up(there, 60)
    there.records.note_review("klondike-1", theirs[-1], 0.25)
    here.restore(there.export())
    merged = [identity for pair in zip(ours, theirs, strict=True) for identity in pair]
    assert [game["identity"] for game in listed(here)] == merged[:19:-1]
    assert (listed(here)[0]["given_away"], len(archive_keys(here))) == (0.25, 101)
    assert text_of(here.records.load_past("klondike-1", theirs[-1])) == "s"
    assert not here.plan_import(there.export()).changes_anything


def test_an_import_brings_the_moves_of_the_outcome_that_stands():
    there = Device()
    game = there.deal()
    there.advance(3)
    here = there.reopened()
    here.deal()
    there.advance(ms=1000)
    here.restore(there.export())
    assert here.records.load_past("klondike-1", game.identity).position.won()
    assert len(archive_keys(here)) == 1


def test_an_import_adds_moves_to_results_that_lack_them():
    there = Device()
    there.win()
    here = Device({key: text for key, text in there.storage.texts.items() if not key.startswith("past.")})
    assert "1 past game will be added" in summary_of(here.restore(there.export()))[0]
    assert listed(here) == listed(there)


@pytest.mark.parametrize(
    "fault", [{"moves": 3}, {"moves": "s " * 6000}, {"result": None}, {"given_away": -1}]
)
def test_a_backup_with_a_damaged_past_game_is_refused(fault):
    device = Device()
    device.win()
    backup = json.loads(device.export())
    backup["variants"]["klondike-1"]["past"][0] |= fault
    with pytest.raises(InputError, match="damaged: Klondike"):
        Device().plan_import(json.dumps(backup))
