"""Learns the expert's network for a game of removal afresh, and writes it in solver/removal/weights."""

import argparse
import subprocess
from pathlib import Path

from benchmarks.native import compiled
from builder.solver import SOURCES
from patience.analysis.protocol import SOLVE, Limits, request
from patience.games import GAMES, variant_named
from patience.rules.deals import numbered_deal

ENGINE = SOURCES / "removal"
FLAGS = ("-flto", "-fassociative-math", "-fno-signed-zeros")
NOTICE = "// Written by benchmarks/tune_removal.py{}.\n// clang-format off\n"


def learn(program: Path, name: str, games: int) -> str:
    _, words = request(SOLVE, numbered_deal(variant_named(name), 1).start(), Limits())
    given = " ".join(map(str, [games, *words]))
    return subprocess.run([program], input=given, check=True, stdout=subprocess.PIPE, text=True).stdout


def initializer(numbers: str) -> str:
    (signature, bias), outputs, *rows = [line.split() for line in numbers.splitlines()]
    lines = [f"&(const Network){{{signature}u, {bias}, {{{', '.join(outputs)}}}, {{"]
    lines += ["{" + ",".join(row) + "}," for row in rows]
    return "\n".join(lines) + "\n}},\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[game.name for game in GAMES if game.family == "removal"])
    parser.add_argument("--games", type=int, default=1_000_000, help="games to learn from")
    options = parser.parse_args()
    source = Path(__file__).with_suffix(".c")
    with compiled(source, "removal", *FLAGS, without=("answer", "network")) as program:
        network = initializer(learn(program, options.game, options.games))
    (ENGINE / "weights" / f"{options.game}.h").write_text(
        NOTICE.format(f", from {options.games:,} games") + network
    )
    includes = [f'#include "weights/{file.name}"\n' for file in sorted((ENGINE / "weights").glob("*.h"))]
    (ENGINE / "weights.h").write_text(NOTICE.format("") + "".join(includes))


if __name__ == "__main__":
    main()
