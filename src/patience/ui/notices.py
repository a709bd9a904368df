"""Bad news that stays in the strip at the table's foot, but does not stop the game."""

from patience.locales.message import Message, message, sentences
from patience.ui.markup import Node, button, tray_row
from patience.ui.output import Output


class Notices:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._lasting: list[Message] = []
        self._complaint: list[Message] = []

    def notify(self, words: Message) -> None:
        """Stays until it is dismissed."""
        self._lasting.append(words)
        self._output.say(words)

    def complain(self, *words: Message) -> None:
        """Stays until the next move."""
        self._complaint = list(words)
        self._output.say(*words)

    def drop_complaint(self) -> None:
        self._complaint = []

    def dismiss(self) -> None:
        self._lasting, self._complaint = [], []

    def rows(self) -> list[Node]:
        words = self._lasting + self._complaint
        return (
            [tray_row("alert", sentences(words), button(message("dismiss"), "dismiss-notices"))]
            if words
            else []
        )
