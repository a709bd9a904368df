"""What a player can choose."""

from patience.games import NAMES
from patience.locales.message import message
from patience.rules.errors import InputError

LANGUAGE = "language"  # Any tag will do, since only the page knows which languages the site has.

_ON = (True, False)
_OFF = (False, True)

# Each setting's values, the default first.
CHOICES: dict[str, tuple[bool | str, ...]] = {
    "auto_finish": _ON,
    "winnable_only": _OFF,
    "grade": ("any", "easy", "medium", "hard"),
    "live_verdict": _OFF,
    "live_odds": _OFF,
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
    "variant": NAMES,
    LANGUAGE: ("auto",),
}

# Each game has this setting of its own, and says what is usual for it.
SEND_UP, USUAL = "send_up", "usual"
CHOICES.update({SEND_UP + "_" + name: (USUAL, True, False) for name in NAMES})
# Whether the lines that say how a game is played have been dismissed.
INTRODUCED = "introduced_"
CHOICES.update({INTRODUCED + name: _OFF for name in NAMES})


def is_choice(name: str, value: object) -> bool:
    if name == LANGUAGE:
        return isinstance(value, str)
    return isinstance(value, (bool, str)) and value in CHOICES.get(name, ())


class Settings:
    def __init__(self) -> None:
        self._values = {name: choices[0] for name, choices in CHOICES.items()}

    def get(self, name: str) -> bool | str:
        return self._values[name]

    def set(self, name: str, value: bool | str) -> None:
        if not is_choice(name, value):
            raise InputError(message("no-such-setting", name=name, value=str(value)))
        self._values[name] = value

    def as_dict(self) -> dict[str, bool | str]:
        return dict(self._values)
