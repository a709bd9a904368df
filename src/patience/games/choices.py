"""The changes that a player may make to a game's rules. None leads to a contradiction."""

from patience.games.keys import MOST_COLUMNS, hidden_counts, stock_size
from patience.locales.message import Message, message
from patience.rules.sheet import Key, Sheet, value_words

_MOST_DEALT = 13  # To each pile.
# Players change these most.
_FIRST = ("passes", "draw", "cells")
# Help has a sentence for each value of these.
_EXPLAINED = ("build", "carry", "empty", "back")


class Choice:
    """Each option is its words, and the house rules that make it so. `chosen` is the one that holds now."""

    def __init__(
        self, name: str, options: list[tuple[Message, str]], chosen: str, common: bool = False
    ) -> None:
        self.name = name
        self.options = options
        self.chosen = chosen
        self.common = common
        self.matters = len(options) > 1
        self.explanation: Message | None = None


def choices_in(sheet: Sheet) -> list[Choice]:
    """The same ones, in the same order, for every game of a kind."""
    choices = []
    first = [key for name in _FIRST for key in sheet.keys if key.name == name]
    for key in first + [key for key in sheet.keys if key not in first]:
        choices += _deal_choices(sheet) if key.name == "columns" else [_choice(sheet, key)]
    return choices


def _choice(sheet: Sheet, key: Key) -> Choice:
    now, values = sheet.values.get(key.name, ""), sheet.choices(key)
    if all(value.isdigit() for value in values):
        values.sort(key=int)
    if now and now not in values:
        values.append(now)
    options = [(value_words(key.name, value), key.name + "=" + value) for value in values]
    choice = Choice(key.name, options, key.name + "=" + now, key.common)
    if key.name in _EXPLAINED:
        choice.explanation = message("guide-" + key.name + "-" + now)
    return choice


def _deal_choices(sheet: Sheet) -> list[Choice]:
    """A list of sizes is hard to choose, so it is asked for as a number of piles, and a shape."""
    sizes = list(sheet.counts("columns"))
    count, spare = len(sizes), stock_size(sheet.values)
    widths = [
        (message("house-piles", count=piles), _resized(sizes, piles, not spare))
        for piles in range(1, MOST_COLUMNS + 1)
    ]
    shapes = [(message("house-each", count=size), [size] * count) for size in range(1, _MOST_DEALT + 1)]
    shapes += [
        (message("house-steps"), _steps(count)),
        (message("house-spread"), _spread(sum(sizes) + spare, count)),
    ]
    shapes.append((value_words("columns", sheet.values["columns"]), sizes))
    chosen = _dealing(sheet, sizes)
    return [
        Choice(name, _possible(sheet, deals), chosen)
        for name, deals in (("piles", widths), ("shape", shapes))
    ]


def _possible(sheet: Sheet, deals: list[tuple[Message, list[int]]]) -> list[tuple[Message, str]]:
    options: list[tuple[Message, str]] = []
    for words, sizes in deals:
        rules = _dealing(sheet, sizes)
        if rules and rules not in [known for _, known in options]:
            options.append((words, rules))
    return options


def _dealing(sheet: Sheet, sizes: list[int]) -> str:
    """The rules that deal such piles, with as many cards face down as before. Empty if it cannot be done."""
    hidden = sheet.values["hidden"]
    if hidden not in ("none", "all"):
        counts = _stretched(list(hidden_counts(sheet.values)), len(sizes))
        hidden = _joined([min(count, size - 1) for count, size in zip(counts, sizes)])
    columns = _joined(sizes)
    return (
        f"columns={columns},hidden={hidden}" if sheet.changed({"columns": columns, "hidden": hidden}) else ""
    )


def _resized(sizes: list[int], piles: int, deals_all: bool) -> list[int]:
    if piles == len(sizes):
        return sizes
    if deals_all:
        return _spread(sum(sizes), piles)
    return _steps(piles) if sizes == _steps(len(sizes)) else _stretched(sizes, piles)


def _steps(piles: int) -> list[int]:
    return list(range(1, piles + 1))


def _spread(cards: int, piles: int) -> list[int]:
    return [cards // piles + (pile < cards % piles) for pile in range(piles)]


def _stretched(counts: list[int], length: int) -> list[int]:
    return (counts + counts[-1:] * length)[:length]


def _joined(counts: list[int]) -> str:
    return "-".join([str(count) for count in counts])
