"""The habits that are measured to win games, which are Help's strategy."""

from patience.coaching.data_files import rows_of
from patience.coaching.themes import theme_advice
from patience.locales.message import Message, message
from patience.rules.position import Variant

WORTHS = "habit_worths"


class Habit:
    """By adopting it, the simple player wins `worth` more games in a hundred, give or take `margin`."""

    def __init__(self, theme: str, worth: float, margin: float) -> None:
        self.theme = theme
        self.worth = worth
        self.margin = margin


def habits_of(variant: Variant) -> list[Habit]:
    """Those that are measured to gain, the most valuable first."""
    measured = [
        Habit(theme, float(worth), float(margin)) for theme, worth, margin in rows_of(WORTHS, variant)
    ]
    gaining = [habit for habit in measured if habit.worth > habit.margin]
    return sorted(gaining, key=lambda habit: (-habit.worth, habit.theme))


def habit_words(habit: Habit) -> Message:
    return message("habit-worth", advice=theme_advice(habit.theme), count=max(round(habit.worth), 1))
