"""Names of games, and deal numbers."""

from patience.formats.typed import excerpt, plain, replaced
from patience.games import GAMES, NAMES, variant_named
from patience.locales.message import Message, message
from patience.rules.deals import LAST_DEAL_NUMBER
from patience.rules.errors import InputError
from patience.rules.variant import Variant, group_of, title_of

# Longer text is refused unread.
_LONGEST_TYPED = 200


class DrawNeededError(InputError):
    """The input fits several games, which differ in draw or suits. Ask which is meant, and read it again."""

    choices: tuple[str, ...] = ()


def draw_needed(group: str, cause: Message) -> DrawNeededError:
    return game_needed([name for name in NAMES if group_of(name) == group], cause)


def game_needed(names: list[str], cause: Message) -> DrawNeededError:
    error = DrawNeededError(message("choose-among", cause=cause, names=names))
    error.choices = tuple(names)
    return error


def read_variant(text: str) -> Variant:
    """The game with this name, in any letter case and spacing."""
    typed = _squeezed(text) if len(text) <= _LONGEST_TYPED else ""
    for name, _, other_name in GAMES:
        if typed in (_squeezed(name), _squeezed(other_name or name)):
            return variant_named(name)
    if typed in [group_of(name) for name in NAMES]:
        raise draw_needed(typed, message("draw-not-named", game=title_of(typed), group=typed))
    raise InputError(message("no-such-game", text=excerpt(text), names=list(NAMES)))


def read_deal_number(text: str) -> int:
    """Reads `12345` or ` #12,345 `. A separator must group thousands, since `12,34` may be a fraction."""
    typed = plain(text) if len(text) <= _LONGEST_TYPED else ""
    groups = replaced(typed.lstrip("#").strip(), ",_'", " ").split(" ")
    digits = "".join(groups)
    grouped = len(groups) == 1 or (0 < len(groups[0]) <= 3 and all(len(group) == 3 for group in groups[1:]))
    if grouped and digits.isdigit() and 1 <= int(digits) <= LAST_DEAL_NUMBER:
        return int(digits)
    raise InputError(message("not-a-deal-number", text=excerpt(text), last=str(LAST_DEAL_NUMBER)))


def _squeezed(text: str) -> str:
    return replaced(plain(text).lower(), " -_,()", "")
