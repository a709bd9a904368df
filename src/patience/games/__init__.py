"""The registry. A family's folder is imported only when one of its games is wanted."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.rules.variant import Variant

# Each game's name, its family's folder, and any other name that people type for it.
# A game's place here is a part of its daily deals' numbers, so new ones go at the end.
GAMES = (
    ("klondike-1", "klondike", "klondike draw 1"),
    ("klondike-3", "klondike", "klondike draw 3"),
    ("dover", "one_pass", ""),
    ("bristol", "one_pass", ""),
    ("lucas", "one_pass", ""),
    ("freecell", "freecell", ""),
    ("spider-1", "spider", "spider one suit"),
    ("spider-2", "spider", "spider two suits"),
    ("spider-4", "spider", "spider four suits"),
    ("pyramid", "removal", ""),
    ("tripeaks", "removal", ""),
    ("golf", "removal", ""),
)

NAMES = tuple([name for name, _, _ in GAMES])


def family_of(name: str) -> str:
    return GAMES[NAMES.index(name)][1]


def variant_named(name: str) -> "Variant":
    variants: "tuple[Variant, ...]" = __import__(
        "patience.games." + family_of(name), None, None, ["_"]
    ).VARIANTS
    return next(variant for variant in variants if variant.name == name)
