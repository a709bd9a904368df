"""Improves one part of solver/spider/weights.h by self-play, starting from the weights that are there."""

import argparse
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

from builder.solver import SOURCES, engine_files, engine_flags

WEIGHTS_FILE = SOURCES / "spider" / "weights.h"
TABLES = ("int GUIDE", "int16_t CORRECTIONS", "int16_t OUTPUTS", "int16_t INPUTS")


def tuned(part: str, count: int, seed: int) -> list[str]:
    files = [path for path in engine_files("spider") if path.stem not in ("answer", "learnt")]
    flags = ["-O3", "-march=native", "-ffast-math", *engine_flags("spider")]
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "tuner"
        compiler = [sys.executable, "-m", "ziglang", "cc", *flags]
        subprocess.run([*compiler, Path(__file__).with_suffix(".c"), *files, "-o", program], check=True)
        return subprocess.check_output([program, part, str(count), str(seed)], text=True).splitlines()


def header(tables: list[str]) -> str:
    source = "// The tables of learnt.h. Written by benchmarks/tune_spider.py.\n// clang-format off\n"
    for name, numbers in zip(TABLES, tables, strict=True):
        lines = textwrap.fill(", ".join(numbers.split()), 150).replace(" ", "")
        source += f"static const {name}[] = {{\n{lines}\n}};\n"
    return source


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["network", "guide", "corrections"])
    parser.add_argument("count", type=int, help="games to learn from, or for the guide positions")
    parser.add_argument("--seed", type=int, default=1, help="use another for each run")
    options = parser.parse_args()
    WEIGHTS_FILE.write_text(header(tuned(options.part, options.count, options.seed)), newline="\n")


if __name__ == "__main__":
    main()
