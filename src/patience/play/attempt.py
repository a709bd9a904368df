"""One try at a deal."""

from patience.play.clock import Clock
from patience.play.history import History


class Attempt:
    """`identity` tells it from every other try, on any device, so that its result counts once."""

    def __init__(self, history: History, identity: str, practice: bool = False) -> None:
        self.history = history
        self.identity = identity
        self.practice = practice
        self.clock = Clock()
        self.started = False  # From the first move on, even if that is undone.
        self.assisted = False
        self.paused = False
        self.daily: str | None = None  # YYYY-MM-DD
        self.grade: str | None = None
        self.solution: str | None = None  # A verified line from the start.

        # These are kept by `Records`.
        self.saved = False
        self.win_recorded = False
        self.new_records: list[str] = []
