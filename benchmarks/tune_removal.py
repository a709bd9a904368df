"""Learns the expert's network for a game of removal afresh, and writes it in solver/removal/weights."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from builder.solver import COMMON, SOURCES, engine_flags
from patience.analysis.protocol import SOLVE, Limits, request
from patience.games import NAMES, family_of, variant_named
from patience.rules.deals import numbered_deal

ENGINE = SOURCES / "removal"
PARTS = ("board", "board_read", "counting", "lookahead", "player", "solve", "table", "traits")
NOTICE = "// Written by benchmarks/tune_removal.py{}.\n// clang-format off\n"


def build_tuner(program: Path) -> None:
    files = [Path(__file__).with_suffix(".c"), COMMON / "arena.c", COMMON / "request.c"]
    files += [ENGINE / f"{part}.c" for part in PARTS]
    flags = [
        "-O3",
        "-march=native",
        "-flto",
        "-fassociative-math",
        "-fno-signed-zeros",
        *engine_flags("removal"),
        "-Wno-psabi",
    ]
    subprocess.run([sys.executable, "-m", "ziglang", "cc", *flags, *files, "-o", program], check=True)


def learn(program: Path, name: str, games: int, expert_games: int) -> str:
    _, words = request(SOLVE, numbered_deal(variant_named(name), 1).start(), Limits())
    given = " ".join(map(str, [games, expert_games, *words]))
    return subprocess.run([program], input=given, check=True, stdout=subprocess.PIPE, text=True).stdout


def initializer(numbers: str) -> str:
    (signature, foresight, bias), outputs, *rows = [line.split() for line in numbers.splitlines()]
    lines = [f"&(const Network){{{signature}u, {foresight}, {bias}, {{{', '.join(outputs)}}}, {{"]
    lines += ["{" + ",".join(row) + "}," for row in rows]
    return "\n".join(lines) + "\n}},\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=[name for name in NAMES if family_of(name) == "removal"])
    parser.add_argument("--games", type=int, default=1_000_000, help="games to learn from")
    parser.add_argument("--expert-games", type=int, default=400, help="games to set the odds by")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "tuner"
        build_tuner(program)
        network = initializer(learn(program, options.game, options.games, options.expert_games))
    (ENGINE / "weights" / f"{options.game}.h").write_text(
        NOTICE.format(f", from {options.games:,} games") + network
    )
    includes = [f'#include "weights/{file.name}"\n' for file in sorted((ENGINE / "weights").glob("*.h"))]
    (ENGINE / "weights.h").write_text(NOTICE.format("") + "".join(includes))


if __name__ == "__main__":
    main()
