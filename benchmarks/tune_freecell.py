"""Tunes FreeCell's three sets of weights afresh, and writes solver/freecell/weights.c."""

import argparse
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from builder.solver import SOURCES, engine_flags

WEIGHTS_FILE = SOURCES / "freecell" / "weights.c"
PARTS = ("common/arena", "common/request", "freecell/board", "freecell/evaluation", "freecell/search")
# For each set: the rounds, the price of a move, and the cells. With a cell fewer, most deals are hard.
SETS = {"QUICK_WEIGHTS": (18000, 0.035, 4), "HARD_WEIGHTS": (6000, 0, 3), "SHORT_WEIGHTS": (10000, 0.2, 4)}
HEADER = """// In the order of the terms of evaluation.h. Written by benchmarks/tune_freecell.py.
// clang-format off
#include "evaluation.h"
"""


def build_tuner(program: Path) -> None:
    files = [Path(__file__).with_suffix(".c"), *(SOURCES / f"{part}.c" for part in PARTS)]
    flags = ["-O2", "-march=native", *engine_flags("freecell")]
    subprocess.run([sys.executable, "-m", "ziglang", "cc", *flags, *files, "-o", program], check=True)


def definition(program: Path, name: str) -> str:
    command = [str(program), *map(str, SETS[name])]
    weights = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    return f"\nconst Weights {name} = {{{{\n{textwrap.fill(', '.join(weights), 110)}\n}}}};\n"


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "tuner"
        build_tuner(program)
        WEIGHTS_FILE.write_text(HEADER + "".join(definition(program, name) for name in SETS))


if __name__ == "__main__":
    main()
