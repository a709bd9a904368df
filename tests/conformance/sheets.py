"""The games that tests loop over, on either interpreter. There are too many to try each test on them all."""

from patience.games import NAMES, sheet_named
from patience.games.keys import KEYS, MOST_COLUMNS, NEEDS
from patience.rules.deals import SplitMix64
from patience.rules.errors import InputError

# These have engines, daily deals and help pages.
RELEASED = NAMES[:12]
# Between them, these use each kind of part and nearly every policy.
SAMPLED = (
    "klondike-1",
    "klondike-3",
    "dover",
    "bristol",
    "lucas",
    "freecell",
    "spider-2",
    "pyramid",
    "tripeaks",
    "vegas-3",
    "yukon",
    "scorpion",
    "canfield",
    "black-hole",
)


def random_sheet(seed: int) -> str:
    """The name of a game of columns, most often with house rules."""
    chance = SplitMix64(seed)
    while True:
        try:
            return sheet_named(",".join([name + "=" + value for name, value in _values(chance).items()])).name
        except InputError:
            pass


def _values(chance: SplitMix64) -> dict[str, str]:
    values = {}
    for key in KEYS:
        if key.values:  # Of many values, such as a reserve's sizes, the default would seldom be drawn.
            keeps_default = len(key.values) > 5 and chance.below(2)
            values[key.name] = key.values[0 if keeps_default else chance.below(len(key.values))]
    values["filled"] = str(min(int(values["filled"]), int(values["cells"])))
    values["passes"] = values["passes"] if chance.below(4) else "any"
    defaults = {key.name: key.default or "" for key in KEYS}
    for name, value, other, needed in NEEDS:
        if values[other] != needed and (values[name] == value if value else values[name] != defaults[name]):
            values.update({other: needed} if chance.below(2) else {name: defaults[name]})
    sizes = [1 + chance.below(6) for _ in range(1 + chance.below(MOST_COLUMNS))]
    if not chance.below(4):  # All the rest goes to the columns, which leaves no stock.
        decks = int(values["decks"])
        started = {"none": 0, "aces": 4 * decks, "card": 1}[values["start"]]
        rest = 52 * decks - int(values["filled"]) - int(values["reserve"]) - started
        sizes = [len(range(column, rest, len(sizes))) for column in range(len(sizes))]
    values["columns"] = "-".join([str(size) for size in sizes])
    if not chance.below(4):
        values["hidden"] = "-".join([str(chance.below(size or 1)) for size in sizes])
    return values
