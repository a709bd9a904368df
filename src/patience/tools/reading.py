"""Reads games as the page does, and adds to an error what only CPython can: its line, or the name meant."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from patience.formats.deal_files import read_deal
from patience.formats.names import DrawNeededError, read_deal_number, read_variant
from patience.formats.notation import play_all
from patience.formats.text.reading import read_text
from patience.formats.typed import plain, quoted
from patience.games import NAMES
from patience.locales.english import english
from patience.locales.message import message
from patience.rules.errors import InputError
from patience.rules.position import Variant
from patience.tools.entries import LARGEST_DEAL, Entry, read_entries
from patience.tools.trail import Trail

_LEAST_LIKENESS = 0.7


def read_trails(chunks: Iterable[bytes], variant: str | None) -> Iterator[Trail]:
    given = optional_variant(variant)
    return (read_entry(entry, given) for entry in read_entries(chunks))


def read_entry(entry: Entry, variant: Variant | None) -> Trail:
    """The deal after its moves. An error starts with the line of the deal, or with the move at fault."""
    written = entry.written
    value = _parsed(written, entry.line) if isinstance(written, str) else None
    try:
        with suggesting_games():
            reading = read_deal(value, variant) if isinstance(written, str) else read_text(written, variant)
    except DrawNeededError:
        raise
    except InputError as error:
        if entry.is_whole_file:
            raise
        raise InputError(f"line {entry.line}: {error}") from None
    trail = Trail(reading.deal, reading.notes)
    play_all(trail, reading.moves)
    return trail


def _parsed(text: str, line: int) -> object:
    def checked_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(fields := dict(pairs)) < len(pairs):
            key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
            raise InputError(f"line {line}: The key {quoted(key)} appears twice")
        return fields

    if len(text) > LARGEST_DEAL:
        raise InputError(f"line {line}: A deal is too large: the limit is {LARGEST_DEAL:,} characters")
    try:
        return json.loads(text := text.rstrip(), object_pairs_hook=checked_object)
    except json.JSONDecodeError as error:
        place, cause = f"line {line + error.lineno - 1}", error.msg.removesuffix(" at")
        if error.pos >= len(text) or cause.startswith("Unterminated"):
            raise InputError(f"{place}: The JSON is cut short") from None
        found = quoted(text[error.pos :].partition("\n")[0][:16].strip())
        raise InputError(
            f"{place}: This is not valid JSON: {cause[0].lower()}{cause[1:]} at {found}"
        ) from None
    except (RecursionError, ValueError):
        raise InputError(f"line {line}: The JSON has too many levels or digits") from None


def read_numbers(text: str) -> range:
    """A deal's number, or a range such as `1-50`."""
    first, dash, last = plain(text).partition("-")
    if not (first and dash):
        first = last = text
    numbers = range(read_deal_number(first), read_deal_number(last) + 1)
    if not numbers:
        raise InputError(f"A range starts with its lower number, which {quoted(text)} does not")
    return numbers


def named_variant(name: str) -> Variant:
    with suggesting_games():
        return read_variant(name)


def optional_variant(name: str | None) -> Variant | None:
    return None if name is None else named_variant(name)


@contextmanager
def suggesting_games() -> Iterator[None]:
    try:
        yield
    except InputError as error:
        if not isinstance(error.message, dict) or error.message["id"] != "no-such-game":
            raise
        # Imported late, to keep `import patience` quick.
        from difflib import SequenceMatcher

        text = english(error.message["text"])
        likeness = {name: SequenceMatcher(None, text.lower(), name).ratio() for name in NAMES}
        nearest = [name for name in NAMES if likeness[name] == max(_LEAST_LIKENESS, *likeness.values())]
        if not nearest:
            raise
        raise InputError(message("game-misspelt", text=text, names=nearest)) from None
