"""Fits the curves that turn an engine's estimates into odds, and rewrites its curves.c.

    python -m benchmarks.tune_odds [GAME ...] [--count N]

It is a logistic regression, on whether the expert won from positions of its own play and of careless play.
"""

import argparse
import ctypes
import math
import re
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from benchmarks.games import SOLVED
from benchmarks.odds_games import Finish, careless_game, finish
from builder.solver import SOURCES, engine_files, engine_flags
from patience.analysis.odds import odds
from patience.analysis.protocol import ODDS, UNKNOWN, VERDICTS, Limits, request
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.position import Position
from patience.tools.engine import Engine

if TYPE_CHECKING:
    from patience.analysis.jobs import Request

# Far from every deal that a benchmark plays.
FIRST_DEAL = 7_000_000_001
CARELESS_FINISHES, BLUNDERING_FINISHES = 3, 2
MOVES_BETWEEN_POSITIONS = 20
NEWTON_STEPS = 25
# How hard each of a curve's numbers is pulled toward 0. The higher powers of the stage need more evidence.
PULLS = (0.01, 0.1, 0.3, 1.0, 1.0, 3.0)

# The terms of a position, in the order of a curve's numbers, and whether the game was won.
Sample = tuple[list[float], bool]


class Estimate(ctypes.Structure):
    _fields_ = (
        ("verdict", ctypes.c_int),
        ("curve", ctypes.c_int),
        ("merit", ctypes.c_float),
        ("stage", ctypes.c_float),
    )


class NativeEngine(Engine):
    """One engine, which gives the same replies as its WebAssembly, sooner."""

    def __init__(self, name: str, folder: Path) -> None:
        built = folder / f"{name}.so"
        flags = ["-O3", "-march=native", "-ffp-contract=off", "-shared", "-Wno-psabi", *engine_flags(name)]
        files = [Path(__file__).with_suffix(".c"), *engine_files(name)]
        subprocess.run([sys.executable, "-m", "ziglang", "cc", *flags, *files, "-o", built], check=True)
        self._library = ctypes.CDLL(str(built))
        self._library.mailbox.restype = ctypes.POINTER(ctypes.c_uint32)
        self._mailbox = self._library.mailbox()

    def _post(self, words: list[int]) -> None:
        ctypes.memmove(self._mailbox, (ctypes.c_uint32 * len(words))(*words), 4 * len(words))

    def ask(self, request: "Request") -> list[int]:
        self._post(request[1])
        return list(self._mailbox[: self._library.answer()])

    def estimate(self, position: Position) -> Estimate:
        self._post(
            request(ODDS, position.variant.as_seen(position), Limits(), moves=position.legal_moves())[1]
        )
        best = Estimate()
        self._library.best_estimate(self._mailbox, ctypes.byref(best))
        return best


def with_worst_move(engine: Engine, history: History) -> History:
    """Without such positions, the low end of a curve would be a guess, and so would a blunder's loss."""
    found = engine.run(odds(history))
    if found and found.moves:
        history.play(min(found.moves, key=found.moves.__getitem__))
    return history


def finishes(engine: Engine, game: str, numbers: range) -> Iterator[Finish]:
    for number in numbers:
        deal, random = numbered_deal(variant_named(game), number), Random(number)
        yield (expert := finish(engine, History(deal)))
        for _ in range(CARELESS_FINISHES):
            yield finish(engine, careless_game(expert, random))
        for _ in range(BLUNDERING_FINISHES):
            yield finish(engine, with_worst_move(engine, careless_game(expert, random)))


def samples_by_curve(engine: NativeEngine, games: Iterator[Finish]) -> dict[int, list[Sample]]:
    samples = defaultdict(list)
    for played in games:
        for position in filter(Position.legal_moves, played.positions(MOVES_BETWEEN_POSITIONS)):
            found = engine.estimate(position)
            if VERDICTS[found.verdict] == UNKNOWN:
                terms = [factor * found.stage**power for factor in (1, found.merit) for power in range(3)]
                samples[found.curve].append((terms, played.won))
    return samples


def solution(rows: list[list[float]]) -> list[float]:
    """Of linear equations whose matrix is positive definite. Each row ends with its right-hand side."""
    for column, pivot in enumerate(rows):
        for row in rows:
            if row is not pivot:
                factor = row[column] / pivot[column]
                row[:] = [value - factor * other for value, other in zip(row, pivot, strict=True)]
    return [row[-1] / row[column] for column, row in enumerate(rows)]


def fitted(samples: list[Sample]) -> list[float]:
    curve = [0.0] * len(PULLS)
    for _ in range(NEWTON_STEPS):
        rows = [
            [pull * (column == index) for column in range(len(curve))] + [-pull * curve[index]]
            for index, pull in enumerate(PULLS)
        ]
        for terms, won in samples:
            chance = (1 + math.tanh(sum(a * b for a, b in zip(curve, terms, strict=True)) / 2)) / 2
            addends = [chance * (1 - chance) * term for term in terms] + [won - chance]
            for row, term in zip(rows, terms, strict=True):
                row[:] = [value + term * addend for value, addend in zip(row, addends, strict=True)]
        steps = solution(rows)
        curve = [value + step for value, step in zip(curve, steps, strict=True)]
        if max(map(abs, steps)) < 1e-4:
            return curve
    raise ArithmeticError("the curve did not settle")


def curves_file(game: str) -> Path:
    return SOURCES / str(variant_named(game).engine) / "curves.c"


def write_curves(game: str, curves: dict[int, list[float]]) -> None:
    """Replaces these curves, and keeps the others."""
    path = curves_file(game)
    rows = {int(number): row for number, row in re.findall(r"\[(\d+)\] = (.*)", path.read_text())}
    for number, curve in curves.items():
        base, slope = (", ".join(f"{value:.3f}f" for value in part) for part in (curve[:3], curve[3:]))
        rows[number] = f"{{{{{base}}}, {{{slope}}}}},"
    path.write_text(
        '// Written by `python -m benchmarks.tune_odds`.\n#include "estimate.h"\n\nconst Curve CURVES[] = {\n'
        + "".join(f"    [{number}] = {row}\n" for number, row in sorted(rows.items()))
        + "};\n"
    )


def main() -> None:
    tunable = [game for game in SOLVED if curves_file(game).exists()]
    parser = argparse.ArgumentParser(description="Fit the curves of the odds.")
    parser.add_argument("games", nargs="*", metavar="GAME", help="all that have curves, unless named")
    parser.add_argument("--count", type=int, default=500, help="deals of each game, each played six times")
    options = parser.parse_args()
    if unknown := set(options.games) - set(tunable):
        parser.error(f"{min(unknown)} is not one of {', '.join(tunable)}")
    for game in options.games or tunable:
        with tempfile.TemporaryDirectory() as folder:
            engine = NativeEngine(curves_file(game).parent.name, Path(folder))
            games = finishes(engine, game, range(FIRST_DEAL, FIRST_DEAL + options.count))
            samples = samples_by_curve(engine, games)
        write_curves(game, {curve: fitted(of_curve) for curve, of_curve in samples.items()})
        print(f"{game}: {sum(map(len, samples.values())):,} positions", flush=True)


if __name__ == "__main__":
    main()
