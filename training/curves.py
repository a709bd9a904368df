"""Fits the curves that turn an engine's estimates into odds (solver/common/curves/estimate.h).

It is a logistic regression, on whether the expert won from positions of its own play and of careless play.
"""

import ctypes
from argparse import Namespace
from collections import defaultdict
from typing import Any

import autograd.numpy as np
from autograd import value_and_grad
from scipy.optimize import minimize

from builder.weights import Weights
from harness.finishes import doubtful_games, moves_between_positions, usual_games
from patience.analysis.protocol import ODDS, Limits, request
from patience.rules.position import Position
from training.engine import Stage, TrainingEngine

Array = Any
STRAIGHT = [0.0] * 9
MOST_MERIT = 20  # No curve can correct one beyond this, and trying would bend it for the rest.
PULL = 2  # How hard each of a curve's numbers is pulled toward 0, which leaves the merit as it is.


def terms_of(merit: Array, stage: Array) -> Array:
    """A row for each number of a curve: what it multiplies."""
    root, softened = np.sqrt(stage), merit / (1 + abs(merit) / 4)
    sides = np.minimum(softened, 0), np.maximum(softened, 0)
    return np.array([root**0, root, stage, *(side * by for side in sides for by in (1, root, side))])


def rises(curve: list[float]) -> bool:
    """Whether better merits have better odds. A curve with no share above evens is for lost positions."""
    merit = np.linspace(-MOST_MERIT, MOST_MERIT if any(curve[6:]) else -3, 400)
    stages = np.full_like(merit, 0.01), np.ones_like(merit)
    return all(np.diff(merit + curve @ terms_of(merit, stage)).min() > 0 for stage in stages)


def fitted(samples: list[tuple[float, float, bool]], pull: float = PULL) -> list[float]:
    """Each sample is a merit, its stage, and whether the game was won."""
    merit, stage, won = np.transpose(samples)
    terms = terms_of(merit, stage)

    def loss(curve: Array) -> Array:
        log_odds = merit + curve @ terms
        return np.sum(np.logaddexp(0, log_odds) - won * log_odds) + pull / 2 * curve @ curve

    curve = [round(number, 3) for number in minimize(value_and_grad(loss), STRAIGHT, jac=True).x.tolist()]
    return curve if rises(curve) else fitted(samples, 2 * pull)


class CurveFitting(Stage):
    measure = "positions a deal, for the odds"

    def __init__(self, options: Namespace, _: TrainingEngine, __: Weights) -> None:
        super().__init__(options.odds)
        self.ways = [usual_games] + [doubtful_games] * options.doubtful
        self.samples: dict[int, list[tuple[float, float, bool]]] = defaultdict(list)

    def step(self, engine: TrainingEngine, weights: Weights) -> float:
        engine.load(weights)
        merit, stage, count = ctypes.c_float(), ctypes.c_float(), 0
        for way in self.ways:
            variant, number = engine.next_deal(weights)
            for game in way(engine, variant.name, number):
                for position in filter(
                    Position.legal_moves, game.positions(moves_between_positions(variant.name))
                ):
                    engine.post(
                        request(ODDS, variant.as_seen(position), Limits(), moves=position.legal_moves())[1]
                    )
                    curve = engine.library.best_estimate(ctypes.byref(merit), ctypes.byref(stage))
                    if curve >= 0 and abs(merit.value) < MOST_MERIT:
                        self.samples[curve].append((merit.value, stage.value, game.won))
                        count += 1
        return count

    def result(self, weights: Weights) -> Weights:
        """A curve that no position has met stays as it was."""
        curves = dict(enumerate(weights["curves"])) | {
            number: fitted(of) for number, of in self.samples.items()
        }
        return {"curves": [curves.get(number, STRAIGHT) for number in range(max(curves, default=-1) + 1)]}
