"""A line of a text: its label, its words and where they stand, and what kind of line it is."""

from patience.formats.piles import plain_cards, written_cards
from patience.formats.typed import is_slip_for, replaced
from patience.locales.message import message
from patience.rules.cards import RANKS, SUITS
from patience.rules.errors import InputError

PASS, MOVES = "pass", "moves"
# What boards call a part, and its letter. A game may add to these.
LABELS = {
    "talon": "s",
    "stock": "s",
    "waste": "w",
    "reserve": "r",
    "foundations": "f",
    "foundation": "f",
    "founds": "f",
}

# A line with such a label bears on the game, so it is never passed over as a title.
_TELLING = list(LABELS) + [PASS, MOVES, "passes", "cells", "draw", "redeals", "suits"]
_DELIMITERS = "\t|;,"
_CELL_LETTERS = "abcdefgh"


class Line:
    """`label` is None for bare cards, and empty after a lone colon, which marks a column.

    `spans` has the start and end of each word, from the label's end. `cells` has the words of each field,
    if the line is a spreadsheet's.
    """

    def __init__(self, number: int, written: str) -> None:
        self.number = number
        self.place = message("text-line", number=str(number))
        text = plain_cards(written.replace("\t", "|")).replace('"', " ")
        self.whole = replaced(text, "|", " ").strip(" ,;")
        self.indent = len(text) - len(text.lstrip())
        self.label, self.text = _labelled(text)
        text = replaced(replaced(self.text, "[", "<"), "]", ">")
        self.words: list[str] = []
        self.spans: list[tuple[int, int]] = []
        start = 0
        for word in replaced(text, _DELIMITERS, " ").split(" "):
            if word:
                self.words.append(word)
                self.spans.append((start, start + len(word)))
            start += len(word) + 1
        self.cells = [field.split() for field in replaced(text, _DELIMITERS, ",").split(",")]
        self.card_count = sum([_count_in(word) for word in self.words])

    def cards(self) -> bytes:
        return written_cards(" ".join([word for word in self.words if not is_dashes(word)]), self.place)

    def is_blank(self) -> bool:
        return self.label is None and not self.words

    def is_remark(self) -> bool:
        return self.whole[:1] == "#"

    def is_drawing(self) -> bool:
        """Whether it only draws a rule or empty places, or labels the cells or the columns."""
        if self.label is not None or not self.words:
            return False
        return not "".join(self.words).strip("-=_*+`") or self.numbers_columns() or self.letters_cells()

    def numbers_columns(self) -> bool:
        numbers = [word.lower().lstrip("t") for word in self.words]
        return len(numbers) > 2 and numbers == [str(at + 1) for at in range(len(numbers))]

    def letters_cells(self) -> bool:
        return len(self.words) > 1 and _CELL_LETTERS.startswith("".join(self.words).lower().rstrip("h"))

    def is_telling(self) -> bool:
        """Whether its label names a pile or a rule, or nearly does."""
        label = self.label
        if not label:
            return label == ""
        return _is_pile_name(label) or label.endswith("cells") or any(is_slip_for(label, x) for x in _TELLING)

    def is_prose(self) -> bool:
        """Whether it says nothing of the cards. Words such as "as" and "ad" are cards by chance."""
        counted = [word for word in self.words if _count_in(word)]
        by_chance = all(word.isalpha() for word in counted) and 2 * len(counted) <= len(self.words)
        return by_chance and not self.is_telling()


def is_dashes(word: str) -> bool:
    """Whether it stands for no card."""
    return not word.strip("-_.")


def foundation_top(word: str) -> str | None:
    """`5H` for `H-5`, and an empty text for `H-0`."""
    if word[1:2] != "-" or word[0].upper() not in SUITS:
        return None
    return "" if word[2:] == "0" else word[2:] + word[0]


def ranks_in(word: str) -> str:
    """The ranks of a word that has nothing else."""
    ranks = {"1": "A", "11": "J", "12": "Q", "13": "K"}.get(word) or word.upper().replace("10", "T")
    return "" if ranks.strip(RANKS) else ranks


def _labelled(text: str) -> tuple[str | None, str]:
    head, colon, rest = text.partition(":")
    if colon:
        return head.strip(" |,;").lower(), rest
    words = replaced(text, _DELIMITERS, " ").split()
    first = words[0] if words and words[:2] != ["t1", "t2"] else ""
    if _is_pile_name(first) or first.lower() in _TELLING:
        return first.lower(), text.partition(first)[2]
    return None, text


def _is_pile_name(word: str) -> bool:
    return word in ("s", "f", "w", "r") or (word[:1].islower() and word[1:].isdigit())


def _count_in(word: str) -> int:
    top = foundation_top(word)
    try:
        return 1 if top == "" else len(written_cards(top or word.strip("<>"), {}))
    except InputError:
        return 0
