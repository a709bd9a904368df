"""Compiles each engine of the C solver to its own WebAssembly module: `python -m builder.solver`."""

import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

from builder.fingerprints import refresh
from builder.paths import BUILT, ROOT
from builder.sheet_header import sheet_header

SOURCES = ROOT / "solver"
COMMON = SOURCES / "common"
TESTING = SOURCES / "testing"
MODULES = BUILT / "solver"
TEST_MODULES = ROOT / "build" / "solver"

WARNINGS = ["-std=c17", "-Wall", "-Wextra", "-Werror"]
WASM_FLAGS = [
    "--target=wasm32-freestanding",
    "-O2",
    "-s",
    "-nostdlib",
    "-mbulk-memory",
    "-msimd128",
    "-Wl,--no-entry",
]


def engine_names() -> list[str]:
    """An engine is a folder with a model.h."""
    return sorted(path.parent.name for path in SOURCES.glob("*/model.h"))


def engine_files(engine: str, *, testing: bool = False) -> list[Path]:
    """The engine's own, those of common/, and those of each folder in common/ that it includes from."""
    text = "".join(path.read_text(encoding="utf-8") for path in (SOURCES / engine).glob("*.[ch]"))
    parts = re.findall(r'#include "(\w+)/', text)
    folders = [SOURCES / engine, COMMON, *(COMMON / part for part in parts)]
    files = sorted({path for folder in folders for path in folder.glob("*.c")})
    if testing:
        return [*files, TESTING / "count_moves.c", TESTING / "unpruned.c"]
    return [path for path in files if not path.stem.endswith("_testing")]


def engine_flags(engine: str, *, testing: bool = False) -> list[str]:
    return [
        *WARNINGS,
        f"-I{SOURCES / engine}",
        f"-I{COMMON}",
        f"-I{sheet_header().parent}",
        *(["-DWITH_TEST_TASKS"] if testing else []),
    ]


def build_engine(engine: str, *, testing: bool = False) -> Path:
    """Returns the module, which is compiled only if it is out of date."""
    module = TEST_MODULES / f"{engine}-test.wasm" if testing else MODULES / f"{engine}.wasm"
    inputs = [SOURCES / engine, COMMON, TESTING, sheet_header(), Path(__file__), ROOT / "pyproject.toml"]
    refresh(module, inputs, partial(_compile, engine, module, testing))
    return module


def _compile(engine: str, module: Path, testing: bool) -> None:
    # Tests in other processes may be reading the module, so it appears whole.
    draft = TEST_MODULES / f"draft-{os.getpid()}.wasm"
    for folder in (draft.parent, module.parent):
        folder.mkdir(parents=True, exist_ok=True)
    command = [sys.executable, "-m", "ziglang", "cc", *WASM_FLAGS, *engine_flags(engine, testing=testing)]
    subprocess.run([*command, *engine_files(engine, testing=testing), "-o", draft], check=True)
    draft.replace(module)


def build_solver() -> None:
    modules = [build_engine(engine) for engine in engine_names()]
    for stale in {*MODULES.iterdir(), BUILT / "solver.wasm"} - set(modules):
        stale.unlink(missing_ok=True)


if __name__ == "__main__":
    build_solver()
