"""The help pages and the list of keys."""

from patience.games import GAMES
from patience.locales.message import Message, message
from patience.ui.dialog import Dialog
from patience.ui.input.keyboard import LETTER_KEYS
from patience.ui.markup import Node, element
from patience.ui.output import Data
from patience.ui.table import Table

# Each has the messages `keys-NAME`, for the keys, and `key-NAME`, for what they do.
_OTHER_KEYS = ("sideways", "vertically", "choose", "let-go", "undo-or-redo", "redo")


def open_help(table: Table, intent: Data) -> None:
    """The topic is a group of games, or `general`."""
    topic = intent.get("value") or table.game.variant.listing.help
    article = element("article", {"data-include": f"help/{topic}.html"})
    table.dialogs.open(lambda: Dialog("help", message("title-help"), _tabs(table, topic), article))


def open_keys(table: Table, _: Data) -> None:
    keys: list[tuple[Message | str, str]] = [(message("keys-" + name), name) for name in _OTHER_KEYS]
    if table.mode.position().variant.taps_choose:  # Its stock's card plays, so Enter picks that up.
        keys[_OTHER_KEYS.index("choose")] = (message("keys-choose"), "choose-pair")
    keys += [(letter.upper(), name) for letter, name in LETTER_KEYS]
    entries = [
        element(
            "div",
            None,
            element("dt", None, element("kbd", None, key)),
            element("dd", None, message("key-" + name)),
        )
        for key, name in keys
    ]
    table.dialogs.open(
        lambda: Dialog(
            "keys", message("title-keys"), _tabs(table, "keys"), element("dl.keys", None, *entries)
        )
    )


def _tabs(table: Table, shown: str) -> Node:
    """Of the games, those of the family that is on the table."""
    family = table.game.variant.listing.family
    tabs = []
    for game in GAMES:
        if game.family == family and ("help", game.help, game.group_title) not in tabs:
            tabs.append(("help", game.help, game.group_title))
    tabs += [("help", "general", message("help-general")), ("keys", "keys", message("title-keys"))]
    tabs.append(("open", "report", message("title-report")))
    buttons = [
        element(
            "button", {"data-do": intent, "value": topic, "aria-current": str(topic == shown).lower()}, title
        )
        for intent, topic, title in tabs
    ]
    return element("div.tabs", None, *buttons)
