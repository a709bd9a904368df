"""What a player can choose."""

from patience.games import NAMES
from patience.locales.message import message
from patience.play.game_keys import key_of, known_sheet
from patience.rules.errors import InputError

LANGUAGE = "language"  # Any tag will do, since only the page knows which languages the site has.

_VARIANT = "variant"  # The game last played, with any house rules.
_ON = (True, False)
_OFF = (False, True)

# Each setting's values, the default first.
CHOICES: dict[str, tuple[bool | str, ...]] = {
    "auto_finish": _ON,
    "winnable_only": _OFF,
    "grade": ("any", "easy", "medium", "hard"),
    "live_verdict": _OFF,
    "live_odds": _OFF,
    "tutor": _OFF,
    "tap_to_choose": _OFF,
    "tap_prefers_tableau": _OFF,
    "letter_keys": _ON,
    "reading_buttons": _OFF,
    "sounds": _OFF,
    "left_handed": _OFF,
    "classic_places": _OFF,
    "calm": _OFF,
    "large_print": _OFF,
    "high_contrast": _OFF,
    "own_letters": _OFF,
    "four_colour": _OFF,
    "felt": ("green", "blue", "wine", "slate", "linen"),
    "back": ("blue", "red", "green", "plum"),
    _VARIANT: NAMES[:1],
    LANGUAGE: ("auto",),
}

# Each game has these of its own, named by one of them and the game.
SEND_UP, USUAL = "send_up", "usual"  # The game says what is usual for it.
INTRODUCED = "introduced_"  # Whether the lines that say how a game is played have been dismissed.
_OF_A_GAME: dict[str, tuple[bool | str, ...]] = {SEND_UP + "_": (USUAL, True, False), INTRODUCED: _OFF}


def choices_of(name: str) -> tuple[bool | str, ...]:
    """Empty if this release has no such setting."""
    return CHOICES.get(name) or _OF_A_GAME.get(_kind_of(name), ())


def is_choice(name: str, value: object) -> bool:
    if name in (LANGUAGE, _VARIANT):
        return isinstance(value, str) and (name == LANGUAGE or known_sheet(value) is not None)
    return isinstance(value, (bool, str)) and value in choices_of(name)


def stored_name(name: str) -> str:
    """A game's own setting is kept under its key."""
    kind = "" if name in CHOICES else _kind_of(name)
    return kind + key_of(name[len(kind) :]) if kind else name


class Settings:
    def __init__(self) -> None:
        self.stored: dict[str, bool | str] = {}  # By `stored_name`.

    def get(self, name: str) -> bool | str:
        value = self.stored.get(stored_name(name))
        return choices_of(name)[0] if value is None else value

    def set(self, name: str, value: bool | str) -> None:
        if not is_choice(name, value):
            raise InputError(message("no-such-setting", name=name, value=str(value)))
        self.stored[stored_name(name)] = value

    def as_dict(self) -> dict[str, bool | str]:
        """Without those of single games."""
        return {name: self.stored.get(name, choices[0]) for name, choices in CHOICES.items()}


def _kind_of(name: str) -> str:
    return next((kind for kind in _OF_A_GAME if name.startswith(kind)), "")
