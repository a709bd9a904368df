"""Teaches the network of solver/common/learnt.h by temporal differences, from the games of self_play.h.

A player needs to rank its choices, whose chances differ far less than luck moves them. So each choice is also
compared with a rival that meets the same next cards: the idea is Bertsekas's differential training.
"""

import ctypes
from argparse import Namespace
from collections import deque
from typing import Any, NamedTuple

import autograd.numpy as np
from autograd import make_vjp
from autograd.extend import defvjp, primitive
from scipy.sparse import csr_array
from scipy.special import expit

from builder.weights import Weights
from training.engine import Stage, TrainingEngine

Array = Any
GAMES_A_BATCH, BATCHES_A_STEP, BATCHES_KEPT = 32, 4, 100
LAST_RATE, WARMING_UP, DECAY = 0.00003, 50, 0.003  # The rate rises from 0 over the first batches.
POOLING = 0.125
NEW_NETWORK = {"scale": 64, "slopes": [], "rows": [], "mixing": [], "outputs": [], "bias": 0}
NEW_SLOPE = 0.125

# As in self_play.h.
SAMPLE = np.dtype([("stage", "i4"), ("cards", "i4"), ("is_rival", "i4"), ("next", "f4"), ("target", "f4")])
MOST_SAMPLES, MOST_UNITS, MOST_ROWS = 256, 128, 4096


class Batch(NamedTuple):
    """The matrices pick each whole's rows, each card's rows, and each sample's cards."""

    samples: Array
    wholes: csr_array
    cards: csr_array
    pools: csr_array


@primitive  # type: ignore[untyped-decorator]
def sums(picks: csr_array, rows: Array) -> Array:
    return picks @ rows


# Autograd knows no sparse matrices.
defvjp(sums, None, lambda _, picks, __: lambda slope: picks.T @ slope)


def picking(numbers: Array, sizes: Array, width: int) -> csr_array:
    starts = np.append(0, np.cumsum(sizes)).astype(np.int32)
    return csr_array((np.ones(len(numbers), np.float32), numbers, starts), (len(sizes), width))


def rate(layers: dict[str, Array], slopes: Array, batch: Batch) -> Array:
    """The same as `rate` in C, but for the rounding of the weights."""

    def shrunk(units: Array) -> Array:
        return units * (slopes + (1 - slopes) * (units > 0))

    pooled = sums(batch.pools, shrunk(sums(batch.cards, layers["rows"])))
    whole = shrunk(sums(batch.wholes, layers["rows"]) + POOLING * pooled @ layers["mixing"])
    outputs = layers["outputs"][batch.samples["stage"]] + layers["for_every_stage"]
    return np.sum(whole * outputs, axis=1) + layers["bias"]


def played(engine: TrainingEngine, weights: Weights, options: Namespace) -> tuple[Batch, float]:
    """Also gives the share of the games that were won."""
    samples = np.empty(MOST_SAMPLES, SAMPLE)
    sizes, rows = np.empty(MOST_SAMPLES * MOST_UNITS, np.int32), np.empty(MOST_SAMPLES * MOST_ROWS, np.int32)
    games, results = [], []
    for _ in range(GAMES_A_BATCH):
        variant, number = engine.next_deal(weights)
        engine.post_deal(variant, number)
        settings = (
            ctypes.c_uint64(number),
            options.effort,
            ctypes.c_float(options.trace),
            bool(options.rivals),
        )
        result = ctypes.c_float()
        count = engine.library.play_game(
            *settings, samples.ctypes, sizes.ctypes, rows.ctypes, ctypes.byref(result)
        )
        units = sizes[: count + samples["cards"][:count].sum()]
        games.append((samples[:count].copy(), units.copy(), rows[: units.sum()].copy()))
        results.append(result.value)
    samples, sizes, rows = map(np.concatenate, zip(*games, strict=True))
    units, is_card = picking(rows, sizes, engine.rows), np.ones(len(sizes), bool)
    is_card[np.cumsum(samples["cards"] + 1) - 1] = False
    pools = picking(np.arange(is_card.sum()), samples["cards"], is_card.sum())
    return Batch(samples, units[~is_card], units[is_card], pools), np.mean(results)


def padded(old: Array, shape: tuple[int, int], spread: float) -> Array:
    """The old numbers, among new ones chosen by chance."""
    new, old = np.random.default_rng(shape).uniform(-spread, spread, shape), np.atleast_2d(old)
    new[: len(old), : old.shape[1]] = old
    return new


class NetworkTraining(Stage):
    measure = "won in self-play"

    def __init__(self, options: Namespace, engine: TrainingEngine, weights: Weights) -> None:
        super().__init__(-(-options.games // (GAMES_A_BATCH * BATCHES_A_STEP)))
        old, lanes = weights.get("network", NEW_NETWORK), engine.lanes
        old_lanes, self.scale, self.pools = len(old["slopes"]), old["scale"], engine.pools
        self.options = options
        self.first_rate = options.rate or (0.0003 if old_lanes else 0.002)
        self.slopes = np.array(old["slopes"] + [NEW_SLOPE] * (lanes - old_lanes), np.float32)
        layers = {
            "rows": padded(np.divide(old["rows"], self.scale), (engine.rows, lanes), 0.1),
            "mixing": padded(np.divide(old["mixing"], self.scale), (lanes, lanes), 0.2),
            "outputs": padded(old["outputs"], (engine.stages, lanes), 0),
            "for_every_stage": padded([], (1, lanes), 0 if old_lanes else 0.2),
            "bias": np.array([old["bias"]]),
        }
        # New lanes and rows have no say in the old lanes at first, so a network that grows plays as it did.
        layers["mixing"][old_lanes:, :old_lanes] = layers["rows"][len(old["rows"]) :, :old_lanes] = 0
        self.layers = {name: layer.astype(np.float32) for name, layer in layers.items()}
        # The engine adds whole numbers of 16 bits, and those of 8 make the smallest download.
        self.limits = {"rows": np.abs(old["rows"]).max(initial=127) / self.scale, "mixing": 127 / self.scale}
        self.used = layers["rows"][:, :old_lanes].any(axis=1)
        self.means = {name: np.zeros_like(layer) for name, layer in self.layers.items()}
        self.squares = {name: np.zeros_like(layer) for name, layer in self.layers.items()}
        self.descents = 0
        self.kept: deque[Batch] = deque(maxlen=BATCHES_KEPT if options.replays else 1)

    def step(self, engine: TrainingEngine, weights: Weights) -> float:
        engine.load(weights | self.result(weights))
        total = 0.0
        for _ in range(BATCHES_A_STEP):
            batch, won = played(engine, weights, self.options)
            self.used[batch.wholes.indices] = self.used[batch.cards.indices] = True
            self.kept.append(batch)
            for age in (
                0,
                *np.random.default_rng(weights["deals"]).integers(len(self.kept), size=self.options.replays),
            ):
                self.descend(self.slopes_of_loss(self.kept[-1 - age]))
            total += won
        return total / BATCHES_A_STEP

    def slopes_of_loss(self, batch: Batch) -> dict[str, Array]:
        """The loss is the cross-entropy with each target, and for each rival the error in the difference."""
        backward, ratings = make_vjp(rate)(self.layers, self.slopes, batch)
        samples, chances = batch.samples, expit(ratings)
        errors, misses = chances - samples["target"], chances - samples["next"]
        rivals = np.flatnonzero(samples["is_rival"])  # Each comes just before its choice.
        errors[rivals] = self.options.rivals * (misses[rivals] - misses[rivals + 1])
        errors[rivals + 1] -= errors[rivals]
        return dict(backward(errors))

    def descend(self, slopes: dict[str, Array]) -> None:
        """Adam (Kingma and Ba, 2015), with weight decay."""
        self.descents += 1
        pace = self.first_rate + (LAST_RATE - self.first_rate) * self.done / self.steps
        pace *= min(1, self.descents / WARMING_UP) * (1 - 0.999**self.descents) ** 0.5
        for name, layer in self.layers.items():
            slope = slopes[name] + 1e-9  # Means that dwindled to nothing would be slow to compute.
            self.means[name] += 0.1 * (slope - self.means[name])
            self.squares[name] += 0.001 * (slope * slope - self.squares[name])
            layer -= pace * (self.means[name] / np.sqrt(self.squares[name] + 1e-6) + DECAY * layer)
        for name, limit in self.limits.items():
            self.layers[name].clip(-limit, limit, out=self.layers[name])

    def result(self, weights: Weights) -> Weights:
        """A row that was never used is left at 0, which compresses well."""
        layers = self.layers
        network = {
            "scale": self.scale,
            "slopes": self.slopes.tolist(),
            "rows": np.rint(layers["rows"] * self.used[:, None] * self.scale).astype(int).tolist(),
            "mixing": np.rint(layers["mixing"] * self.scale).astype(int).tolist() if self.pools else [],
            "outputs": (np.rint((layers["outputs"] + layers["for_every_stage"]) * 4096) / 4096).tolist(),
            "bias": layers["bias"].item(),
        }
        return {"network": network}
