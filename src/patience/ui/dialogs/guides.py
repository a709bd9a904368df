"""The help pages and the list of keys."""

from patience.games import GAMES, guide_to
from patience.locales.message import Message, message
from patience.rules.position import Variant
from patience.ui.choosing.table_picture import table_picture
from patience.ui.dialog import Dialog
from patience.ui.input.keyboard import LETTER_KEYS
from patience.ui.markup import Node, actions, button, element
from patience.ui.output import Data
from patience.ui.table import Table

# Each has the messages `keys-NAME`, for the keys, and `key-NAME`, for what they do.
_OTHER_KEYS = ("sideways", "vertically", "choose", "let-go", "undo-or-redo", "redo")


def open_help(table: Table, intent: Data) -> None:
    """The topic is `general`, or a group of games. A house game has no page, so its help is made here."""
    variant, topic = table.mode.position().variant, intent.get("value") or ""
    if topic == variant.listing.group and not variant.is_house:
        topic = ""
    if topic or not variant.is_house:
        page = next((game.name for game in GAMES if game.group == topic), topic or variant.name)
        article = element("article", {"data-include": f"help/{page}.html"})
    else:
        article = element("article", None, table_picture(variant), *rule_sections(variant))
    offers = [] if topic else [actions(button(message("house-title"), "change-rules"))]
    table.dialogs.open(lambda: Dialog("help", message("title-help"), _tabs(table, topic), article, *offers))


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


def rule_sections(variant: Variant) -> list[Node]:
    nodes = []
    guide = guide_to(variant)
    for heading, points in guide.rules + [guide.tips]:
        items = [element("li", None, point) for point in points]
        nodes += [element("h3", None, heading), element("ul", None, *items)]
    return nodes


def _tabs(table: Table, shown: str) -> Node:
    """The game on the table, and any other that the player has followed a link to."""
    tabs = [("help", "", table.records.title(table.mode.position().variant.key))]
    tabs += [("help", shown, game.group_title) for game in GAMES if game.group == shown][:1]
    tabs += [("help", "general", message("help-general")), ("keys", "keys", message("title-keys"))]
    tabs.append(("open", "report", message("title-report")))
    buttons = [
        element(
            "button", {"data-do": intent, "value": topic, "aria-current": str(topic == shown).lower()}, title
        )
        for intent, topic, title in tabs
    ]
    return element("div.tabs", None, *buttons)
