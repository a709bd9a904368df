"""Tunes the terms that order a search, by simultaneous perturbation (Spall's SPSA).

Each round nudges every term up or down by chance, tries the same deals with the nudge and with its opposite,
and drifts toward the better.
"""

from argparse import Namespace

import numpy as np

from builder.weights import Weights
from training.engine import Stage, TrainingEngine

DEALS_A_ROUND, ROUNDS_A_STEP = 4, 10
MOST_PARTS = 8
DRIFT = 0.04  # In nudges, at first, for a difference of the usual size.


class TermTuning(Stage):
    measure = "mean mark of the terms"

    def __init__(self, options: Namespace, _: TrainingEngine, weights: Weights) -> None:
        super().__init__(-(-options.rounds // ROUNDS_A_STEP))
        self.terms = np.array(weights["terms"], float)
        self.squares = np.zeros(1)  # The sum of each part's squared differences.

    def step(self, engine: TrainingEngine, weights: Weights) -> float:
        engine.load(weights | self.result(weights))
        total = 0.0
        for rounds in range(self.done * ROUNDS_A_STEP + 1, (self.done + 1) * ROUNDS_A_STEP + 1):
            deals = [engine.next_deal(weights) for _ in range(DEALS_A_ROUND)]
            nudge = np.random.default_rng(deals[0][1]).choice((-1, 1), len(self.terms)) * (
                3 + abs(self.terms) / 6
            )
            tried = np.rint([self.terms + nudge, self.terms - nudge]).astype(np.int16)
            marks = np.zeros((DEALS_A_ROUND, 2, MOST_PARTS), np.float32)
            for deal, of_deal in zip(deals, marks, strict=True):
                engine.post_deal(*deal)
                for terms, of_terms in zip(tried, of_deal, strict=True):
                    parts = engine.library.try_terms(terms.ctypes, of_terms.ctypes)
            up, down = marks.mean(0)[:, :parts]
            self.squares = self.squares + (up - down) ** 2
            gains = (up - down) / np.sqrt(self.squares / rounds + 1e-12)
            self.terms += DRIFT * (1 - self.done / self.steps) * gains.repeat(len(nudge) // parts) * nudge
            total += float((up + down).mean()) / 2
        return total / ROUNDS_A_STEP

    def result(self, weights: Weights) -> Weights:
        return {"terms": [round(term) for term in self.terms]}
