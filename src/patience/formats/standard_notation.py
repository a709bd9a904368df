"""The standard notation of games with cells: `83`, `6a`, `ah` and `42v2`.

Solvers write every move, and move one card to an empty column unless a count follows. Catalogues of solutions
move the longest run there, and leave out the safe moves to the foundations.
"""

from patience.formats.notation import at_move, move_text, parse_move
from patience.formats.positions import piles_lettered
from patience.locales.message import Message, message
from patience.rules.errors import PatienceError
from patience.rules.position import Move, Position, Variant

_HOME = "h"
_CELLS = "abcdefgi"
# Whether the longest run goes to an empty column, whether safe cards go up unwritten, and what says so.
_CONVENTIONS = (
    (False, False, message("read-moves-in-full")),
    (True, True, message("read-moves-as-catalogued")),
    (True, False, message("read-moves-longest")),
)


def has_cells(variant: Variant) -> bool:
    return bool(piles_lettered(variant, "c"))


def in_usual_notation(position: Position, words: list[str]) -> tuple[list[str], list[Message]]:
    """The words for `notation.play_all`, and which convention was taken, if that made a difference.

    It is one under which the moves win, or else the first under which they are legal.
    """
    if all("-" in word or word in ("s", "finish") for word in words) or not has_cells(position.variant):
        return words, []
    names = _names(position.variant)
    counted = any("v" in word for word in words) or not any(_parts(names, word) for word in words)
    readings = [_Reading(position, names, words, *each) for each in _CONVENTIONS[: 1 if counted else None]]
    furthest = max([reading.rank for reading in readings])
    best = next(reading for reading in readings if reading.rank == furthest)
    if best.fault:
        raise best.fault
    return best.words, [best.note] if any(other.words != best.words for other in readings) else []


def standard_line(position: Position, usual: list[str]) -> list[str]:
    """As solvers write it. A move that it cannot spell, such as a turn of the stock, is written as usual."""
    variant, words = position.variant, []
    names = _names(variant)
    letters = {variant.pile_by_name.get(pile): name for name, pile in names.items() if name != "0"}
    for text in usual:
        move = source, target, count = parse_move(position, text)
        word = letters.get(source, "?") + (_HOME if text.endswith("-f") else letters.get(target, "?"))
        to_empty = count and not position.piles[target]
        if (count > 1) if to_empty else ("x" in text):
            word += f"v{count:x}"
        words.append(word if _parts(names, word) else text)
        position = position.after(move)
    return words


class _Reading:
    def __init__(
        self,
        position: Position,
        names: dict[str, str],
        words: list[str],
        longest: bool,
        sends_up: bool,
        note: Message,
    ) -> None:
        self.note = note
        self.words: list[str] = []
        self.fault: PatienceError | None = None
        legal = 0
        try:
            for word in words:
                move: Move | None = _move(position, names, word, longest)
                while move:
                    before, position = position, position.after(move)
                    self.words.append(move_text(before, move))
                    move = _unwritten_move(position) if sends_up else None
                legal += 1
        except PatienceError as error:
            self.fault = at_move(error, legal + 1, words[legal])
        self.rank = (legal, position.won())


def _names(variant: Variant) -> dict[str, str]:
    """The usual name for each standard one. Some write the tenth column as 0."""
    names = {_HOME: "f"}
    for letter, pile in zip(_CELLS, piles_lettered(variant, "c")):
        names[letter] = variant.pile_names[pile]
    for number, pile in enumerate(piles_lettered(variant, "t"), 1):
        names[str(number)] = variant.pile_names[pile]
    if "10" in names:
        names["0"] = names["10"]
    return names


def _parts(names: dict[str, str], word: str) -> tuple[str, str, int] | None:
    """The source, the target and the count or 0, if the word is a standard move in just one way."""
    piles, mark, count = word.partition("v")
    if mark and (len(count) != 1 or count not in "123456789abcdef"):
        return None
    splits = [at for at in (1, 2) if piles[:at] in names and piles[at:] in names]
    if len(splits) != 1 or piles[:1] == _HOME:
        return None
    return names[piles[: splits[0]]], names[piles[splits[0] :]], int(count or "0", 16)


def _move(position: Position, names: dict[str, str], word: str, longest: bool) -> Move:
    parts = _parts(names, word)
    if parts is None:
        return parse_move(position, word)
    source, target, count = parts
    if target[0] == "t" and not (count or longest or position.piles[position.variant.pile_by_name[target]]):
        count = 1
    return parse_move(position, source + "-" + target + (f"x{count}" if count else ""))


def _unwritten_move(position: Position) -> Move | None:
    """The safe move up from the leftmost pile that has one."""
    tops = [position.top(pile) for pile in range(len(position.piles))]
    found: list[Move] = []
    spared: list[int] = []
    while move := position.variant.move_up(position, True, spared):
        found.append(move)
        spared.append(tops[move[0]])
    return min(found) if found else None
