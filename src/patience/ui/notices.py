"""Bad news that stays in the strip at the table's foot, but does not stop the game."""

from patience.locales.message import Message, message, sentences
from patience.ui.markup import Node, button, element, tray_row
from patience.ui.output import Output


class Notices:
    def __init__(self, output: Output) -> None:
        self._output = output
        self._lasting: list[Message] = []
        self._complaint: list[Message] = []
        self._offers: list[tuple[Message, Node]] = []
        self._suggestion: list[Node] = []

    def notify(self, words: Message) -> None:
        """Stays until it is dismissed."""
        if words not in self._lasting:
            self._lasting.append(words)
            self._output.say(words)

    def offer(self, words: Message, act: Node) -> None:
        """Stays, with its button, until it is dismissed."""
        if (words, act) not in self._offers:
            self._offers.append((words, act))
            self._output.say(words)

    def withdraw(self, *untrue: Message) -> None:
        self._lasting = [words for words in self._lasting if words not in untrue]
        self._offers = [offer for offer in self._offers if offer[0] not in untrue]

    def complain(self, *words: Message) -> None:
        """Stays until the next move."""
        self._complaint = list(words)
        self._output.say(*words)

    def suggest(self, words: Message, acts: list[Node]) -> None:
        """Stays until the next move, and gives way to any other notice."""
        dismiss = element(
            "button", {"data-do": "dismiss-notices", "aria-label": message("dismiss")}, "\u00d7"
        )
        self._suggestion = [tray_row("plain", words, *(acts + [dismiss]))]
        self._output.say(words)

    def drop_passing(self) -> None:
        self._complaint, self._suggestion = [], []

    def dismiss(self) -> None:
        """Those on show, which an offer waits behind."""
        if not (self._lasting or self._complaint):
            self._offers = self._offers[1:]
        self._lasting = []
        self.drop_passing()

    def rows(self) -> list[Node]:
        words = self._lasting + self._complaint
        if not (words or self._offers):
            return self._suggestion
        dismiss = button(message("dismiss"), "dismiss-notices")
        if words:
            return [tray_row("alert", sentences(words), dismiss)]
        return [tray_row("plain", self._offers[0][0], self._offers[0][1], dismiss)]
