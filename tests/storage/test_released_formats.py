"""What each release wrote must open, whole. Never edit these samples; add new ones."""

import json
import re

import pytest

from patience.play.clock import Clock
from patience.rules.cards import FACE_DOWN, card_code
from tests.storage.device import SAMPLED, SAMPLES, Device


def from_save():
    return Device(json.loads((SAMPLES / "records/save-1.json").read_text()))


def from_backup():
    device = Device()
    device.restore((SAMPLES / "records/backup-1.json").read_bytes())
    return device


def progress(attempt):
    history = attempt.history
    return history.deal.number, history.cursor, history.position.score, attempt.clock.elapsed(0)


@pytest.mark.parametrize("opened", [from_save, from_backup])
def test_format_1_keeps_its_games_statistics_and_settings(opened):
    device = opened()
    records = device.records
    assert progress(device.load("klondike-3")) == (2**53 - 1, 213, 0, 19247)
    assert device.attempt.history.can_redo()
    assert progress(device.load("dover")) == (402920098, 2, 0, 911)
    assert progress(device.load("lucas", practice=True)) == (None, 6, 10, 0)

    assert [
        device.figures(variant) for variant in ("klondike-1", "klondike-3", "dover", "bristol", "lucas")
    ] == [
        (1, 1, 1, 1),
        (1, 0, 0, 0),
        (2, 0, 0, 0),
        (1, 1, 1, 1),
        (0, 0, 0, 0),
    ]
    unaided, assisted = records.statistics("klondike-1"), records.statistics("bristol")
    assert (unaided.best_time, unaided.best_score) == (32806, 530)
    assert (assisted.best_time, assisted.best_score) == (None, None)
    assert records.days_won("klondike-1") == {"2026-12-25"}
    assert records.settings.get("four_colour") is True
    assert device.notices() == []


def test_save_format_1_keeps_a_won_game():
    attempt = from_save().load("klondike-1")
    assert attempt.history.position.won()
    assert progress(attempt) == (None, 219, 530, 32806)
    assert (attempt.daily, attempt.grade) == ("2026-12-25", "easy")
    assert attempt.new_records == ["time", "score", "streak"]


SAVE = json.loads((SAMPLES / "records/save-1-all-games.json").read_text())
BACKUP = (SAMPLES / "records/backup-1-all-games.json").read_bytes()
# What the release itself read from that save.
FACTS = json.loads((SAMPLES / "records/facts-1-all-games.json").read_text())


def facts_of(attempt):
    history, position = attempt.history, attempt.history.position
    piles = zip(history.variant.pile_names, position.piles, strict=True)
    return {
        "id": attempt.identity,
        "number": history.deal.number,
        "cursor": history.cursor,
        "length": history.length(),
        "score": position.score,
        "count": position.count,
        "won": position.won(),
        "clock": attempt.clock.elapsed(0),
        "piles": {
            name: " ".join(card_code(card % FACE_DOWN) for card in pile) for name, pile in piles if pile
        },
    } | {name: getattr(attempt, name) for name in ("daily", "grade", "assisted", "paused")}


@pytest.mark.parametrize("name", SAMPLED)
@pytest.mark.parametrize("imported", [False, True], ids=["save", "backup"])
def test_every_game_of_format_1_reads_as_it_did(name, imported):
    device, facts = Device({} if imported else SAVE), FACTS[name]
    if imported:
        device.restore(BACKUP)
    for field, practice in (("game", False), ("practice", True)):
        attempt = device.load(name, practice)
        assert (attempt and facts_of(attempt)) == (None if imported and facts[field]["won"] else facts[field])
    assert vars(device.records.statistics(name)).items() >= facts["statistics"].items()
    assert sorted(device.records.days_won(name)) == facts["days"]
    assert [device.records.settings.get(name) for name in ("felt", "auto_finish")] == ["linen", False]
    assert device.notices() == []


def test_a_backup_is_written_as_the_release_wrote_it():
    assert Device(SAVE).export(json.loads(BACKUP)["exported"]) == BACKUP


def test_games_are_saved_as_the_release_saved_them():
    source, device = Device(SAVE), Device()
    for name in SAMPLED:
        for practice in (False, True):
            attempt = source.load(name, practice)
            attempt.clock = Clock(source.records.saved_game(name, practice).progress.number("clock"))
            device.records.save(attempt, 0, 0)
    assert device.storage.texts == {
        key: SAVE[key] for key in SAVE if re.search("^[^/]+/(game|deal|moves)", key)
    }


def test_results_are_stored_as_the_release_stored_them():
    source, device = Device(SAVE), Device()
    for name in SAMPLED:
        for line in source.result_lines(name):
            device.records.results(name).add(line)
    device.records.store.commit()
    assert device.storage.texts == {
        key: SAVE[key] for key in SAVE if re.search("/(results|summary|days)", key)
    }


@pytest.mark.parametrize("imported", [False, True], ids=["save", "backup"])
def test_past_games_outlast_a_tab_of_the_first_release(imported):
    """Between the two past games, such a tab gave up a third. It also made the last move."""
    device = Device({} if imported else json.loads((SAMPLES / "records/save-1-past-games.json").read_text()))
    if imported:
        device.restore((SAMPLES / "records/backup-1-past-games.json").read_bytes())
    records = device.records
    games = records.past_games("klondike-1")
    assert [(game.outcome, game.moves, game.given_away) for game in games] == [
        ("lost", 1, 0.25),
        ("won", 219, None),
    ]
    assert [records.load_past("klondike-1", game.identity).cursor for game in games] == [1, 219]
    assert (device.figures(), records.figures("klondike-1").fewest_moves) == ((4, 1, 0, 1), 219)
    assert (device.load("dover", practice=True).history.cursor, device.notices()) == (3, [])
