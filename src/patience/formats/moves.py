"""Moves as people write them, turned into the words that `notation.play_all` takes."""

from patience.formats.typed import ascii_excerpt, plain, replaced
from patience.locales.message import message
from patience.rules.errors import InputError

MOST_MOVES = 20_000

_LONGEST_WORD = 40
_NUMBERED = ("w", "c", "f", "t", "p")


def read_moves(written: object) -> list[str]:
    """Takes text, a list or None. A word that is no move is kept, safe to show, for its turn to fail."""
    if written is None:
        return []
    if isinstance(written, list):
        for index, item in enumerate(written):
            if not isinstance(item, str):
                raise InputError(message("move-not-text", number=str(index + 1)))
        written = ",".join(written)
    if not isinstance(written, str):
        raise InputError(message("moves-not-text"))
    words: list[str] = []
    text = plain(replaced(written, ";\r\n", ",").replace("\u00d7", "x")).lower().replace("->", "-")
    # A space may fall within a move, but a comma or a line end may not.
    for clause in text.split(","):
        previous = ""
        for word in clause.split():
            if previous and _continues(previous, word):
                word = words.pop() + word
            if len(word) > _LONGEST_WORD:  # It is no move, so none after it will be played.
                return words + [ascii_excerpt(word)]
            words.append(word)
            previous = word
            check_move_count(len(words))
    return words


def check_move_count(count: int) -> None:
    if count > MOST_MOVES:
        raise InputError(message("too-many-moves", most=MOST_MOVES))


def _continues(start: str, word: str) -> bool:
    # The letter is a pile's or a count's, and not the end of a standard move such as `6a`.
    numbers = word[0].isdigit() and (start.split("-")[-1] in _NUMBERED or start[-1] == "x")
    counts = word[0] == "x" and start[-1].isdigit()
    return numbers or counts or "-" in (start[-1], word[0])
