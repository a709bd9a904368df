"""The time spent on one game."""


class Clock:
    """Counts milliseconds while it runs. A `tick` is the page's steady clock, never the time of day."""

    def __init__(self, elapsed: int = 0) -> None:
        self._banked = elapsed
        self._since: int | None = None

    def set_running(self, running: bool, tick: int) -> None:
        self._banked = self.elapsed(tick)
        self._since = tick if running else None

    def elapsed(self, tick: int) -> int:
        return self._banked + (0 if self._since is None else max(0, int(tick - self._since)))

    def catch_up(self, elapsed: int, tick: int) -> None:
        """Takes over the time that another tab has counted, if that is more."""
        self._banked += max(0, elapsed - self.elapsed(tick))


def duration_text(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    if minutes < 60:
        return f"{minutes}:{seconds:02}"
    return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
