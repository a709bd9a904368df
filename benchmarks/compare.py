"""Plays the same deals by the hints of two versions, and gives the difference in wins with its interval.

A version is a file of weights, or a folder of engines such as a copy of src/patience/built/solver.
"""

import argparse
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.hints import FIRST_DEAL
from builder.solver import MODULES, WASM_FLAGS, ZIG, compile_engine
from builder.weights import ANY_GAME, read_weights
from harness.finishes import finish
from harness.intervals import difference
from patience.games import variant_named
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.tools.engine import Engine


def engines_of(version: Path, folder: Path) -> Path:
    """The folder of a version's engines. One is built there from a file of weights."""
    if version.is_dir():
        return version
    weights = read_weights(version)
    weights["key"] = ANY_GAME
    module = folder / f"{weights['engine']}.wasm"
    compile_engine([*ZIG, *WASM_FLAGS], weights["engine"], module, games=[weights])
    return folder


@cache
def engine_in(folder: Path) -> Engine:
    return Engine(lambda name: folder / f"{name}.wasm")


def play(folders: list[Path], game: str, number: int) -> list[tuple[bool, float]]:
    """Whether each version won, and the CPU seconds that it took."""
    outcomes = []
    for folder in folders:
        started = time.thread_time()
        won = finish(engine_in(folder), History(numbered_deal(variant_named(game), number))).won
        outcomes.append((won, time.thread_time() - started))
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("version", type=Path)
    parser.add_argument(
        "against", type=Path, nargs="?", default=MODULES, help="by default, the present build"
    )
    parser.add_argument("--count", type=int, default=2000, help="deals")
    parser.add_argument("--first", type=int, default=FIRST_DEAL, help="the first deal's number")
    parser.add_argument("--jobs", type=int)
    options = parser.parse_args()
    versions = options.version, options.against
    if min(options.count, options.first) < 1 or not all(map(Path.exists, versions)):
        parser.error("--count and --first are at least 1, and each version is a file or a folder")
    with TemporaryDirectory() as scratch, ProcessPoolExecutor(options.jobs) as pool:
        folders = [engines_of(version, Path(scratch, str(side))) for side, version in enumerate(versions)]
        numbers = range(options.first, options.first + options.count)
        sides = list(zip(*pool.map(partial(play, folders, options.game), numbers, chunksize=10), strict=True))
    wins = [[won for won, _ in side] for side in sides]
    for version, side, won in zip(versions, sides, wins, strict=True):
        seconds = statistics.fmean(seconds for _, seconds in side)
        print(f"{statistics.fmean(won):.1%} won, at {seconds:.3f} s a game: {version}")
    gain, margin = difference(*wins)
    print(
        f"The first wins {100 * gain:+.2f} ± {100 * margin:.2f} points (95%), over {options.count:,} deals."
    )


if __name__ == "__main__":
    # Workers find `play` by its module's name, which cannot be __main__.
    from benchmarks import compare

    compare.main()
