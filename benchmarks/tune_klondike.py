"""Learns the Klondike expert's weights afresh, and writes solver/klondike/weights.h.

python -m benchmarks.tune_klondike [--games N]
"""

import argparse
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from builder.solver import SOURCES, engine_flags

DRAWS = (1, 3)
WEIGHTS_FILE = SOURCES / "klondike" / "weights.h"
PARTS = ("common/arena", "klondike/position", "klondike/table", "klondike/reveals", "klondike/evaluation")


def build_tuner(program: Path) -> None:
    files = [Path(__file__).with_suffix(".c"), *(SOURCES / f"{part}.c" for part in PARTS)]
    flags = ["-O3", "-march=native", "-ffast-math", *engine_flags("klondike"), "-Wno-psabi"]
    subprocess.run(
        [sys.executable, "-m", "ziglang", "cc", *flags, *map(str, files), "-o", str(program)], check=True
    )


def learn(program: Path, draw: int, games: int) -> list[str]:
    command = [str(program), str(draw), str(games)]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()


def header(networks: list[list[str]]) -> str:
    tables = ["{\n" + textwrap.fill(", ".join(weights), 125).replace(" ", "") + "\n}" for weights in networks]
    return (
        "// The networks of evaluation.h, for draw 1 and draw 3. Written by benchmarks/tune_klondike.py.\n"
        "// clang-format off\n"
        f"static const int16_t WEIGHTS[2][ROWS * LANES] = {{{', '.join(tables)}}};\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500_000, help="games to learn from, for each draw")
    games = parser.parse_args().games
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "tuner"
        build_tuner(program)
        WEIGHTS_FILE.write_text(header([learn(program, draw, games) for draw in DRAWS]))


if __name__ == "__main__":
    main()
