"""The Python that runs in the browser, and which bundle each module of it travels in."""

import ast
import runpy
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from builder.fingerprints import files_under
from builder.paths import LOCALES, PACKAGE

SHARED_LAYERS = ("locales", "rules", "games", "play", "analysis", "formats", "storage", "ui")
# A start imports the second only for a link to a deal, which must not wait for another download.
ENTRIES = [PACKAGE / "ui" / "bridge.py", PACKAGE / "formats" / "links.py"]
GAMES = PACKAGE / "games"
LATE_IN_A_FAMILY = ("daily.py", "placement.py", "progress.py", "reasons.py")


def shared_modules() -> list[Path]:
    files = [file for layer in SHARED_LAYERS for file in files_under(PACKAGE / layer)]
    return [file for file in files if file.suffix == ".py" and file != LOCALES / "english.py"]


def families() -> dict[str, str]:
    """Each game's family, in the registry's order."""
    # Not imported, since the package's front needs libraries that a build lacks.
    registry = runpy.run_path(str(GAMES / "__init__.py"))
    return {name: registry["family_of"](name) for name in registry["NAMES"]}


@cache
def imported_by(module: Path) -> set[Path]:
    """What importing it imports at once: its packages, and what its top level names."""
    names = [".".join(module.relative_to(PACKAGE.parent).parent.parts)]
    for statement in ast.parse(module.read_bytes()).body:
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom):
            names += [f"{statement.module}.{alias.name}" for alias in statement.names]
    found = set()
    for name in names:
        path = PACKAGE.parent
        for part in name.split("."):
            path /= part
            found |= {path / "__init__.py", path.with_suffix(".py")}
    return found


def closure(roots: Iterable[Path], within: set[Path]) -> set[Path]:
    reached: set[Path] = set()
    fresh = set(roots)
    while fresh:
        reached |= fresh
        fresh = {imported for module in fresh for imported in imported_by(module)} & within - reached
    return reached


def bundle_contents() -> dict[str, set[Path]]:
    """`start` is for the entries, a family's for its folder, and `later` for whatever those leave.

    Each also holds what those modules import at once, unless `start` has it. The files of a family that
    only the analysis, the calendar and given positions need are left too.
    """
    modules = set(shared_modules())
    start = closure(ENTRIES, modules)
    contents = {"start": start}
    late = {GAMES / family / name for family in families().values() for name in LATE_IN_A_FAMILY} & modules
    for family in dict.fromkeys(families().values()):
        folder = [module for module in modules - late if module.is_relative_to(GAMES / family)]
        contents[family] = closure(folder, modules) - start
    left = modules.difference(late, *contents.values())
    return contents | {"later": (closure(left, modules) - start) | late}
