"""The shape of the code, as docs/architecture.md gives it."""

import ast
import graphlib
import re

import pytest

from builder.paths import PACKAGE, PAGE, ROOT
from patience.games import GAMES, NAMES
from patience.rules.variant import group_of

LAYERS = ("locales", "rules", "games", "play", "analysis", "formats", "storage", "ui", "tools")
FAMILIES = sorted({family for _, family, _ in GAMES})
MODULES = {
    ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts).removesuffix(".__init__"): path
    for layer in LAYERS
    for path in (PACKAGE / layer).rglob("*.py")
}
GAME_OR_FAMILY = re.compile("|".join({*map(group_of, NAMES), *FAMILIES}), re.IGNORECASE)


def imports_of(module, *, for_types_too=True):
    """The package's own modules that it imports, late imports included."""
    tree = ast.parse(MODULES[module].read_text(encoding="utf-8"))
    if not for_types_too:
        tree.body = [node for node in tree.body if not ast.unparse(node).startswith("if TYPE_CHECKING")]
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
    graphlib.TopologicalSorter(
        {module: imports_of(module, for_types_too=False) for module in MODULES}
    ).prepare()


def test_only_the_registry_is_imported_from_outside_games():
    outside = [module for module in MODULES if not module.startswith("patience.games")]
    assert [
        (one, other) for one in outside for other in imports_of(one) if other.startswith("patience.games.")
    ] == []


@pytest.mark.parametrize("family", [*FAMILIES, "parts"])
def test_a_family_imports_no_other(family):
    own = [module for module in MODULES if module.startswith(f"patience.games.{family}")]
    folders = {
        other.split(".")[2] for one in own for other in imports_of(one) if other.startswith("patience.games.")
    }
    assert own
    assert folders <= {family, "parts"}


def test_nothing_outside_games_names_a_game_or_a_family():
    sources = [path for module, path in MODULES.items() if not module.startswith("patience.games")]
    sources += [path for pattern in ("*.js", "*.py", "*.css", "*.html") for path in PAGE.rglob(pattern)]
    named = [
        (path.relative_to(ROOT).as_posix(), word)
        for path in sources
        for word in GAME_OR_FAMILY.findall(path.read_text(encoding="utf-8"))
    ]
    assert named == []
