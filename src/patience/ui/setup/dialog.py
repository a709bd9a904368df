"""The set-up's choices: which game, what to start from, and text to type or paste."""

from patience.games import NAMES, title_of
from patience.locales.message import Message, message, sentences
from patience.rules.position import Variant
from patience.ui.dialog import Dialog
from patience.ui.markup import Node, button, element


def setup_dialog(variant: Variant, text: str, fault: Message | None) -> Dialog:
    games = [button(title_of(name), "setup-game", name) for name in NAMES]
    for name, choice in zip(NAMES, games):
        choice[1]["aria-pressed"] = "true" if name == variant.name else "false"
    starts = [
        button(message("setup-from-deal"), "start-from", "deal", primary=True),
        button(message("setup-from-empty"), "start-from", "empty"),
        button(message("setup-from-game"), "start-from", "game"),
    ]
    return Dialog(
        "setup",
        message("setup-title"),
        _group(message("setup-which-game"), element("div.setup-games", None, *games)),
        _group(
            message("setup-start"), element("div.buttons", None, *starts), _note(message("setup-start-note"))
        ),
        _group(message("setup-text"), _text_form(text, fault), _note(message("setup-keys"))),
    )


def _group(legend: Message, *body: Node) -> Node:
    return element("fieldset", None, element("legend", None, legend), *body)


def _note(words: Message) -> Node:
    return element("p.soft", None, sentences([words]))


def _text_form(text: str, fault: Message | None) -> Node:
    attributes = {
        "name": "text",
        "rows": "3",
        "required": "",
        "spellcheck": "false",
        "autocapitalize": "characters",
    }
    field = element("textarea", attributes, text)
    field[1].update({"aria-label": message("setup-text"), "placeholder": message("setup-text-example")})
    form = element("form.setup-text", None, field)
    if fault:
        field[1]["autofocus"] = ""
        form.append(element("p.fault", None, sentences([fault])))
    return form + [element("input", {"type": "submit", "value": message("setup-use-text")})]
