"""What a game's records are kept under. They may be of a game that only a later release knows."""

from patience.games import sheet_named
from patience.locales.message import Message, message
from patience.rules.errors import InputError
from patience.rules.sheet import Sheet


def known_sheet(text: str) -> Sheet | None:
    try:
        return sheet_named(text)
    except InputError:
        return None


def key_of(text: str) -> str:
    """Of a name, with any house rules, or of a key."""
    sheet = known_sheet(text)
    return sheet.key if sheet else text


def stored_title(text: str) -> Message:
    sheet = known_sheet(text)
    return sheet.title if sheet else message("game-of-later-release", name=text[:60])
