"""How finished games add up."""

WON = "won"
ASSISTED = "assisted"
LOST = "lost"
OUTCOMES = (WON, ASSISTED, LOST)  # The best first.

RECENT_RESULTS = 20


class Statistics:
    """One variant's figures. `best_time` is in milliseconds, and `recent` lists outcomes, oldest first."""

    def __init__(self) -> None:
        self.games = 0
        self.wins = 0
        self.streak = 0
        self.best_streak = 0
        self.best_time: int | None = None
        self.best_score: int | None = None
        self.recent: list[str] = []

    def add(self, outcome: str, time: int, score: int) -> list[str]:
        """Counts a finished game, and names the records that it broke."""
        self.games += 1
        self.recent.append(outcome)
        if len(self.recent) > RECENT_RESULTS:
            self.recent.pop(0)
        if outcome == LOST:
            self.streak = 0
            return []
        self.wins += 1
        self.streak += 1
        if outcome == ASSISTED:
            return self._improve(None, None, self.streak)
        return self._improve(time, score, self.streak)

    def keep_records_of(self, other: "Statistics") -> None:
        self._improve(other.best_time, other.best_score, other.best_streak)

    def keep_totals_of(self, other: "Statistics") -> None:
        """Counts no fewer wins or losses than `other`, some of whose results can no longer be read."""
        losses = max(self.games - self.wins, other.games - other.wins)
        self.wins = max(self.wins, other.wins)
        self.games = self.wins + losses

    def _improve(self, time: int | None, score: int | None, streak: int) -> list[str]:
        broken = []
        if time is not None and (self.best_time is None or time < self.best_time):
            self.best_time = time
            broken.append("time")
        if score is not None and (self.best_score is None or score > self.best_score):
            self.best_score = score
            broken.append("score")
        if streak > self.best_streak:
            self.best_streak = streak
            broken.append("streak")
        return broken
