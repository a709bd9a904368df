"""The one definition of the keys of a game that builds on columns.

docs/reference/rules.md says what each means.
"""

from patience.locales.message import message
from patience.rules.cards import DECK
from patience.rules.errors import InputError
from patience.rules.sheet import Key, Kind, Values, counts_in

MOST_COLUMNS = 18


def numbers(least: int, most: int) -> str:
    return " ".join([str(number) for number in range(least, most + 1)])


KEYS = (
    Key("decks", "1 2"),
    Key("suits", "4 2 1"),
    Key("columns", "", takes_counts=True),
    Key("hidden", "none all", takes_counts=True),
    Key("kings", "stay sink"),
    Key("build", "alternating colour suit any", common=True),
    Key("carry", "run one suit any room"),
    Key("empty", "any king waste none", common=True),
    Key("cells", numbers(0, 8), common=True),
    Key("filled", numbers(0, 8)),
    Key("reserve", numbers(0, 26)),
    Key("stock", "waste columns full-columns"),
    Key("wastes", "1 2 3"),
    Key("draw", numbers(1, 7), common=True),
    Key("passes", numbers(1, 9) + " any", common=True),
    Key("foundations", "suit any runs"),
    Key("start", "none aces card"),
    Key("back", "no yes", common=True),
    Key("scoring", "standard vegas spider", common=True),
)
_STOCK_KEYS = ("stock", "wastes", "draw", "passes")

# A key, the value of it that has a need (or, if empty, any but its default), and what another key must be.
NEEDS = (
    ("suits", "", "foundations", "runs"),
    ("kings", "sink", "hidden", "none"),
    ("start", "card", "kings", "stay"),
    ("wastes", "", "stock", "waste"),
    ("wastes", "", "draw", "1"),
    ("wastes", "", "passes", "1"),
    ("draw", "", "stock", "waste"),
    ("passes", "", "stock", "waste"),
    ("foundations", "runs", "scoring", "spider"),
    ("foundations", "runs", "start", "none"),
    ("foundations", "runs", "back", "no"),
    ("scoring", "spider", "foundations", "runs"),
)


def hidden_counts(values: Values) -> tuple[int, ...]:
    """How many cards of each column are dealt face down."""
    hidden = values["hidden"]
    if hidden in ("none", "all"):
        return tuple([size - 1 if hidden == "all" else 0 for size in counts_in(values["columns"])])
    return counts_in(hidden)


def _normal(given: Values) -> Values:
    """A game that deals no stock has none of the stock's keys."""
    values = dict(given)
    values["hidden"] = _normal_hidden(values)
    if values["build"] == values["carry"] == "suit":
        values["carry"] = "run"
    if int(values["filled"]) > int(values["cells"]):
        raise InputError(message("rule-too-many-filled", filled=values["filled"], cells=values["cells"]))
    if not stock_size(values):
        for name in _STOCK_KEYS:
            del values[name]
    for name, value, other, needed in NEEDS:
        has_need = name in values and (
            values[name] == value if value else values[name] != COLUMNS.defaults[name]
        )
        if has_need and values[other] != needed:
            rule, found = name + "=" + values[name], other + "=" + values[other]
            raise InputError(message("rule-needs", rule=rule, needed=other + "=" + needed, found=found))
    return values


def _normal_hidden(values: Values) -> str:
    sizes = counts_in(values.get("columns", "0"))
    if len(sizes) > MOST_COLUMNS or 0 in sizes:
        raise InputError(message("rule-columns", most=MOST_COLUMNS))
    hidden = hidden_counts(values)
    if len(hidden) != len(sizes) or any(count >= size for count, size in zip(hidden, sizes)):
        raise InputError(message("rule-hidden", hidden=values["hidden"], columns=values["columns"]))
    if not any(hidden):
        return "none"
    return "all" if sum(hidden) + len(sizes) == sum(sizes) else values["hidden"]


def stock_size(values: Values) -> int:
    decks = int(values["decks"])
    dealt = (
        ("columns", sum(counts_in(values["columns"]))),
        ("filled", int(values["filled"])),
        ("reserve", int(values["reserve"])),
        ("start", {"none": 0, "aces": 4 * decks, "card": 1}[values["start"]]),
    )
    pack, total = len(DECK) * decks, sum([count for _, count in dealt])
    if total > pack:
        rules = [name + "=" + values[name] for name, count in dealt if count]
        raise InputError(message("rule-too-many-cards", rules=rules, count=total, decks=decks, pack=pack))
    return pack - total


COLUMNS = Kind("columns", KEYS, _normal)
