"""What many games' reports add up to. Each function takes them oldest first."""

from patience.play.statistics import ASSISTED
from patience.ui.progress.reports import Report

TREND_GAMES = 20
# Far more than the usual two, because the player looks again after every game.
_STANDARD_ERRORS = 4
# Games that happen to be alike do not make the figure exact.
_LEAST_SPREAD = 0.1


def unaided(reports: list[Report]) -> list[Report]:
    """Without those in which hidden cards may have been known: with the coach, or from an earlier try."""
    kept, met = [], set()
    for report in reports:
        if report.outcome != ASSISTED and (report.number is None or report.number not in met):
            kept.append(report)
        met.add(report.number)
    return kept


def accuracy(reports: list[Report]) -> float:
    """Over all their choices, of which there must be some."""
    return sum([each.accuracy * each.choices for each in reports]) / _choices(reports)


def in_groups(reports: list[Report], size: int) -> list[list[Report]]:
    """The latest group is whole. The oldest games are left out if they fill none."""
    return [reports[start : start + size] for start in range(len(reports) % size, len(reports), size)]


def trend(reports: list[Report]) -> tuple[float, float] | None:
    """The accuracy of the earlier half and of the later, if chance cannot explain the difference."""
    if len(reports) < TREND_GAMES:
        return None
    earlier, later = reports[: len(reports) // 2], reports[len(reports) // 2 :]
    before, after = accuracy(earlier), accuracy(later)
    error = (_variance(earlier) + _variance(later)) ** 0.5
    return (before, after) if abs(after - before) > _STANDARD_ERRORS * error else None


def costliest_habits(reports: list[Report], themes: list[str]) -> list[tuple[str, int, float]]:
    """Of those themes, each that had mistakes: with their number, and the wins that they cost."""
    habits = []
    for theme in themes:
        costs = [each.habits[theme] for each in reports if theme in each.habits]
        if costs:
            habits.append((theme, sum([count for count, _ in costs]), sum([loss for _, loss in costs])))
    return sorted(habits, key=lambda habit: (-habit[2], habit[0]))


def _choices(reports: list[Report]) -> int:
    return sum([each.choices for each in reports])


def _variance(reports: list[Report]) -> float:
    """Of `accuracy`. The games are the sample, since the choices within one are not independent."""
    mean, count = accuracy(reports), len(reports)
    squares = [each.choices**2 * max((each.accuracy - mean) ** 2, _LEAST_SPREAD**2) for each in reports]
    return sum(squares) / _choices(reports) ** 2 * count / (count - 1)
