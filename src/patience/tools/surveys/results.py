"""What a survey finds, with its 95% interval."""

import math
from dataclasses import dataclass

from patience.analysis.sampling import Z_95, wilson_interval


@dataclass(frozen=True)
class Survey:
    variant: str
    first: int
    winnable: int
    unwinnable: int
    unknown: int

    @property
    def deals(self) -> int:
        return self.winnable + self.unwinnable + self.unknown

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Unknown deals count as losses at its low end, and wins at its high end."""
        return wilson_interval(self.winnable, self.unwinnable, self.deals)


@dataclass(frozen=True)
class PlayerSurvey:
    """`score` is the mean final score."""

    variant: str
    first: int
    player: str
    won: int
    lost: int
    score: float

    @property
    def deals(self) -> int:
        return self.won + self.lost

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the share won."""
        return wilson_interval(self.won, self.lost, self.deals)


@dataclass(frozen=True)
class Comparison:
    """Two players on the same deals. `won_alone` counts, for each, the deals that the other lost."""

    players: tuple[PlayerSurvey, PlayerSurvey]
    won_alone: tuple[int, int]

    @property
    def deals(self) -> int:
        return self.players[0].deals

    @property
    def difference(self) -> float:
        """The first player's share of wins, less the second's."""
        return (self.won_alone[0] - self.won_alone[1]) / max(self.deals, 1)

    @property
    def interval(self) -> tuple[float, float]:
        """Agresti and Min's (2005) 95% interval for the difference, which uses that the deals are paired."""
        (first, second), deals = self.won_alone, self.deals + 2
        spread = Z_95 * math.sqrt(first + second + 1 - (first - second) ** 2 / deals)
        return max((first - second - spread) / deals, -1), min((first - second + spread) / deals, 1)
