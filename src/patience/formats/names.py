"""Names of games with their house rules, and deal numbers."""

from patience.formats.typed import excerpt, plain, replaced
from patience.games import GAMES, NAMES, no_such_game, sheet_named, variant_named
from patience.locales.message import Message, message
from patience.rules.deals import LAST_DEAL_NUMBER
from patience.rules.errors import InputError
from patience.rules.position import Variant

# Longer text is refused unread.
_LONGEST_TYPED = 400


class DrawNeededError(InputError):
    """The input fits several games, which differ in draw or suits. Ask which is meant, and read it again."""

    choices: tuple[str, ...] = ()


def game_needed(names: list[str], cause: Message) -> DrawNeededError:
    error = DrawNeededError(message("choose-among", cause=cause, names=names))
    error.choices = tuple(names)
    return error


def read_variant(text: str) -> Variant:
    """The game with this name and any house rules, in any letter case and spacing."""
    if text in NAMES:
        return variant_named(text)
    pieces = plain(text).lower().split(",") if len(text) <= _LONGEST_TYPED else [""]
    if "=" in pieces[0]:
        return variant_named(",".join(_rules(pieces)))
    for length in (2, 1):  # A name may have a comma of its own, before its draw.
        typed = _squeezed("".join(pieces[:length]))
        games = [
            game for game in GAMES if typed in map(_squeezed, (game.name, game.group) + game.other_names)
        ]
        if games:
            rules = _rules(pieces[length:])
            names = [sheet_named(",".join([game.name] + rules)).name for game in games]
            if len(set(names)) > 1:
                cause = message("draw-not-named", game=games[0].group_title, group=games[0].group)
                raise game_needed(names, cause)
            return variant_named(names[0])
    name = text.partition(",")[0] if "=" in text else text
    raise no_such_game(excerpt(name))


def _rules(pieces: list[str]) -> list[str]:
    rules = ["=".join([word.strip() for word in piece.split("=")]) for piece in pieces if piece.strip()]
    keys = [rule.partition("=")[0] for rule in rules]
    for key in keys:
        if len({rule for rule in rules if rule.startswith(key + "=")}) > 1:
            raise InputError(message("rule-twice", key=key))
    return rules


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
    return replaced(text.lower(), " -_()'.", "")
