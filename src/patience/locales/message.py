"""A message is an id and its arguments. Only the page and `english` turn one into words."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Message = dict[str, Any]
else:
    Message = dict


def message(message_id: str, **arguments: object) -> Message:
    """An argument is a number, a string of outside text or notation, a message, or a list of these."""
    arguments["id"] = message_id
    return arguments


def sentences(messages: list[Message]) -> Message:
    """Each with its capital and its full stop, one after another."""
    return message("sentences", of=messages)
