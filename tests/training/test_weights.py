from random import Random

import pytest

from builder.weights import SUFFIX, WEIGHTS, c_source, read_weights, weights_of_engine
from harness.intervals import difference
from patience.games.named import CALIBRATED
from training.curves import rises


@pytest.mark.parametrize("path", sorted(WEIGHTS.glob(f"*{SUFFIX}")), ids=lambda path: path.name)
def test_a_file_is_small_and_on_its_curves_a_better_merit_has_better_odds(path):
    weights = read_weights(path)
    assert path.stat().st_size <= 80_000
    assert bool(weights["curves"]) == ("network" in weights and path.name.removesuffix(SUFFIX) in CALIBRATED)
    assert all(map(rises, weights["curves"]))
    assert not rises([0, 0, 0, 0, 0, 0, -1.2, 0, 0])


def test_games_that_have_the_same_table_share_it():
    game = weights_of_engine("spider")[0]
    assert len(c_source([game, game | {"key": 9}], 48)) < 1.01 * len(c_source([game], 48))


@pytest.mark.parametrize(("gained", "lost"), [(0.1, 0.06), (0.01, 0), (0, 0)])
def test_the_interval_of_a_difference_holds_the_truth(gained, lost):
    chance, held = Random(1), 0
    pairs, shares = [(True, False), (False, True), (True, True)], [gained, lost, 1 - gained - lost]
    for _ in range(400):
        gain, margin = difference(*zip(*chance.choices(pairs, shares, k=300), strict=True))
        held += abs(gain - (gained - lost)) <= margin < 0.07
    assert held >= 0.92 * 400
