"""Fits the curves that turn an engine's estimates into odds, and rewrites its curves.c.

It is a logistic regression, on whether the expert won from positions of its own play and of careless play.
"""

import argparse
import ctypes
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from benchmarks.games import SOLVED
from benchmarks.native import NativeEngine, compiled_engine
from benchmarks.odds_games import Games, games_to_play, moves_between_positions
from builder.solver import SOURCES
from patience.analysis.protocol import ODDS, UNKNOWN, VERDICTS, Limits, request
from patience.games import variant_named
from patience.rules.position import Position

# Far from every deal that a benchmark plays.
FIRST_DEAL = 7_000_000_001
STRAIGHT = 2**32 - 1
MOST_MERIT = 20  # No curve can correct one beyond this, and trying would bend it for the rest.
NEWTON_STEPS = 100
PULL = 2  # How hard each of a curve's numbers is pulled toward 0, which leaves the merit as it is.

# A merit, its stage, and whether the game was won.
Sample = tuple[float, float, bool]


class Estimate(ctypes.Structure):
    _fields_ = (
        ("verdict", ctypes.c_int),
        ("curve", ctypes.c_uint32),
        ("merit", ctypes.c_float),
        ("stage", ctypes.c_float),
    )


def estimate_of(engine: NativeEngine, position: Position) -> Estimate:
    engine.post(request(ODDS, position.variant.as_seen(position), Limits(), moves=position.legal_moves())[1])
    best = Estimate()
    engine.library.best_estimate(engine.mailbox, ctypes.byref(best))
    return best


def samples_of(engine: NativeEngine, game: str, way: Games, number: int) -> Iterator[tuple[Estimate, bool]]:
    for played in way(engine, game, number):
        for position in filter(Position.legal_moves, played.positions(moves_between_positions(game))):
            found = estimate_of(engine, position)
            is_estimate = VERDICTS[found.verdict] == UNKNOWN and found.curve != STRAIGHT
            if is_estimate and abs(found.merit) < MOST_MERIT:
                yield found, played.won


def terms_of(merit: NDArray[np.float64], stage: NDArray[np.float64]) -> NDArray[np.float64]:
    """A row for each number of a Curve of solver/common/curves/estimate.h: what it multiplies."""
    root, softened = np.sqrt(stage), merit / (1 + abs(merit) / 4)
    sides = np.minimum(softened, 0), np.maximum(softened, 0)
    return np.array([root**0, root, stage, *(side * by for side in sides for by in (1, root, side))])


def rises(curve: list[float]) -> bool:
    """Whether better merits have better odds. A curve with no share above evens is for lost positions."""
    merit = np.linspace(-MOST_MERIT, MOST_MERIT if any(curve[6:]) else -3, 400)
    stages = np.full_like(merit, 0.01), np.ones_like(merit)
    return all(np.diff(merit + curve @ terms_of(merit, stage)).min() > 0 for stage in stages)


def fitted(samples: list[Sample], pull: float = PULL) -> list[float]:
    merit, stage, won = np.array(samples).T
    terms = terms_of(merit, stage)
    curve = np.zeros(len(terms))
    for _ in range(NEWTON_STEPS):
        chance = (1 + np.tanh((merit + curve @ terms) / 2)) / 2
        bend = (terms * chance * (1 - chance)) @ terms.T + pull * np.eye(len(terms))
        step = np.linalg.solve(bend, terms @ (won - chance) - pull * curve)
        if abs(step).max() < 1e-4:
            numbers = [round(float(number), 3) for number in curve]
            return numbers if rises(numbers) else fitted(samples, 2 * pull)
        curve += step / max(1, abs(step).max())
    raise ArithmeticError("the curve did not settle")


def curves_file(game: str) -> Path:
    return SOURCES / str(variant_named(game).engine) / "curves.c"


def write_curves(game: str, curves: dict[int, list[float]]) -> None:
    """Replaces these curves, and keeps the others."""
    path = curves_file(game)
    rows = {int(number): row for number, row in re.findall(r"\{(\d+)u, (.*)\},", path.read_text())}
    for number, curve in curves.items():
        parts = (", ".join(f"{value:.3f}f" for value in part) for part in (curve[:3], curve[3:6], curve[6:]))
        rows[number] = ", ".join(f"{{{part}}}" for part in parts)
    path.write_text(
        '// Written by `python -m benchmarks.tune_odds`.\n#include "curves/estimate.h"\n\n'
        "const Curve CURVES[] = {\n"
        + "".join(f"    {{{number}u, {row}}},\n" for number, row in sorted(rows.items()))
        + "    {.number = STRAIGHT},\n};\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game for game in SOLVED if curves_file(game).exists()])
    parser.add_argument("count", type=int, help="deals for the usual games")
    parser.add_argument("doubtful", type=int, help="further deals, for positions with middle odds")
    options = parser.parse_args()
    samples = defaultdict(list)
    with compiled_engine(options.game, Path(__file__).with_suffix(".c")) as built:
        engine = NativeEngine(built)
        for way, number in games_to_play(FIRST_DEAL, options.count, options.doubtful):
            for found, won in samples_of(engine, options.game, way, number):
                samples[found.curve].append((found.merit, found.stage, won))
    write_curves(options.game, {curve: fitted(of_curve) for curve, of_curve in samples.items()})
    print(f"{sum(map(len, samples.values())):,} positions")


if __name__ == "__main__":
    main()
