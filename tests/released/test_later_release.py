"""Programs and records of commit d1c0f0a keep working. If one fails, mend the code, never a sample."""

import json
import pickle

import pytest

import patience
from tests.released import later_observations
from tests.released.later_observations import ALL_GAMES, EXACT, SAMPLES
from tests.storage import device as devices

RECORDS = devices.SAMPLES / "records"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


@pytest.mark.parametrize("observe", EXACT, ids=lambda observe: observe.__name__)
def test_the_answers_are_the_released_ones(observe):
    assert observe() == sample(observe.__name__)


def test_the_twelve_games_stay_first():
    assert patience.VARIANTS[:12] == ALL_GAMES


def test_the_odds_and_the_review_keep_their_keys():
    assert set(sample("json_keys")) <= set(later_observations.json_keys())


def test_commands_keep_their_options():
    now = later_observations.options()
    for name, released in sample("options").items():
        assert set(released) <= set(now[name]), name


def test_a_released_games_pickle_loads():
    for kept in sample("pickles"):
        assert pickle.loads(kept["pickle"].encode("latin-1")).to_json() == kept["is"]


def progress(attempt):
    history = attempt.history
    played = [devices.text_of(history), history.cursor, history.position.score, attempt.clock.elapsed(0)]
    return [attempt.identity, history.deal.number, *played]


@pytest.mark.parametrize("imported", [False, True], ids=["save", "backup"])
def test_the_records_of_all_twelve_games_open_whole(imported):
    device = devices.Device({} if imported else json.loads((RECORDS / "save-1-d1c0f0a.json").read_text()))
    if imported:
        device.restore((RECORDS / "backup-1-d1c0f0a.json").read_bytes())
    records = device.records
    for name, facts in json.loads((RECORDS / "facts-1-d1c0f0a.json").read_text()).items():
        practice = device.load(name, practice=True)
        assert facts == {
            "game": progress(device.load(name)),
            "practice": practice and progress(practice),
            "figures": list(device.figures(name)),
            "past": [
                [game.identity, game.outcome, devices.text_of(records.load_past(name, game.identity))]
                for game in records.past_games(name)
            ],
        }
    assert [records.settings.get(name) for name in ("felt", "send_up_dover")] == ["wine", True]
    assert device.notices() == []
