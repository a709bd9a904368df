"""A figure in a box, as the win screen and the statistics show it."""

from patience.locales.message import Message, message
from patience.ui.markup import Node, element


def figure_tile(name: str, value: Message | str, is_record: bool = False) -> Node:
    """The message `figure-NAME` labels it."""
    badge = [element("dd.record", None, message("new-record"))] if is_record else []
    return element(
        "div", None, element("dt", None, message("figure-" + name)), element("dd", None, value), *badge
    )
