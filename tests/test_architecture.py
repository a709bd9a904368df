"""The shape of the code, as docs/internals/architecture.md gives it."""

import ast
import graphlib
import re

import pytest

from builder.paths import PACKAGE, PAGE, ROOT
from patience.games import GAMES

LAYERS = ("locales", "rules", "games", "play", "analysis", "coaching", "formats", "storage", "ui", "tools")
KINDS = sorted({game.kind.folder for game in GAMES})
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for layer in LAYERS
    for path in (PACKAGE / layer).rglob("*.py")
}
# A fan is also a spread pile.
GAME_OR_FAMILY = re.compile(
    "|".join({word for game in GAMES for word in (game.group, game.family)} - {"fan"}), re.IGNORECASE
)


def imports_of(module):
    """The package's own modules that it imports, late ones and those for types included."""
    tree = ast.parse(MODULES[module].read_text(encoding="utf-8"))
    found = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            named = [f"{node.module}.{alias.name}" for alias in node.names]
            found |= {name if name in MODULES else node.module for name in named}
        elif isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
    return found & MODULES.keys()


def layer_of(module):
    return LAYERS.index(module.split(".")[1])


def test_imports_run_one_way():
    assert [
        (one, other) for one in MODULES for other in imports_of(one) if layer_of(other) > layer_of(one)
    ] == []


def test_no_import_hides_a_cycle():
    graphlib.TopologicalSorter({module: imports_of(module) for module in MODULES}).prepare()


def test_only_the_registry_is_imported_from_outside_games():
    outside = [module for module in MODULES if not module.startswith("patience.games")]
    inside = {other for one in outside for other in imports_of(one) if other.startswith("patience.games.")}
    # These parts of the registry stand apart because the first move does not need them.
    assert inside == {"patience.games.choices", "patience.games.offers"}


@pytest.mark.parametrize("kind", KINDS)
def test_a_kind_of_game_imports_no_other(kind):
    own = [module for module in MODULES if module.startswith(f"patience.games.{kind}")]
    folders = {
        other.split(".")[2] for one in own for other in imports_of(one) if other.startswith("patience.games.")
    }
    assert own
    assert folders & set(KINDS) == {kind}


def test_nothing_outside_games_names_a_game_or_a_family():
    sources = [path for module, path in MODULES.items() if not module.startswith("patience.games")]
    sources += [path for pattern in ("*.js", "*.py", "*.css", "*.html") for path in PAGE.rglob(pattern)]
    named = [
        (path.relative_to(ROOT).as_posix(), word)
        for path in sources
        for word in GAME_OR_FAMILY.findall(path.read_text(encoding="utf-8"))
    ]
    assert named == []


@pytest.mark.parametrize(
    ("folder", "barred"),
    [
        ("builder", "tests|benchmarks|training"),
        ("harness", "tests|benchmarks|training"),
        ("training", "tests|benchmarks"),
        ("benchmarks", "tests|training"),
        ("tests", "benchmarks"),
    ],
)
def test_tests_and_benchmarks_share_helpers_only_through_the_harness(folder, barred):
    imports = re.compile(rf"^\s*(from|import) ({barred})\b", re.MULTILINE)
    sources = (ROOT / folder).rglob("*.py")
    assert [path for path in sources if imports.search(path.read_text(encoding="utf-8"))] == []
