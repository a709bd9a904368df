"""Reads games as the page does, and adds to an error what only CPython can: its line, or the name meant."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from patience.formats.deal_files import read_deal
from patience.formats.names import DrawNeededError, read_variant
from patience.formats.notation import play_all
from patience.formats.text.reading import read_text
from patience.games import NAMES
from patience.locales.english import english
from patience.locales.message import message
from patience.rules.errors import InputError
from patience.rules.variant import Variant
from patience.tools.entries import read_entries
from patience.tools.json_stream import Entry
from patience.tools.trail import Trail

_LEAST_LIKENESS = 0.7


def read_trails(chunks: Iterable[bytes], variant: str | None) -> Iterator[Trail]:
    given = optional_variant(variant)
    return (read_entry(entry, given) for entry in read_entries(chunks))


def read_entry(entry: Entry, variant: Variant | None) -> Trail:
    """The deal after its moves. An error starts with the line of the deal, or with the move at fault."""
    if entry.fault:
        raise InputError(entry.fault)
    try:
        with suggesting_games():
            reading = read_text(entry.text, variant) if entry.text else read_deal(entry.value, variant)
    except DrawNeededError:
        raise
    except InputError as error:
        if entry.is_whole_file:
            raise
        raise InputError(f"line {entry.line}: {error}") from None
    trail = Trail(reading.deal, reading.notes)
    play_all(trail, reading.moves)
    return trail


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
