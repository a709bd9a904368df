"""The calendar of daily deals. Dates are YYYY-MM-DD."""

from patience.analysis.daily import daily_number
from patience.locales.message import Message, message
from patience.rules.deals import numbered_deal
from patience.rules.errors import InputError
from patience.ui.dialog import Dialog
from patience.ui.markup import Node, actions, button, element
from patience.ui.opening import open_deal
from patience.ui.output import Data
from patience.ui.table import Table


def play_daily(table: Table, intent: Data) -> None:
    variant, date = table.game.variant, intent.get("value") or table.today
    number = daily_number(variant, date)
    if number is None:
        raise InputError(message("no-daily-deal"))
    open_deal(table, numbered_deal(variant, number), daily=date, replay_won=True)


def open_calendar(table: Table, intent: Data) -> None:
    """The intent's value is a date in the month to show."""
    table.dialogs.open(lambda: _calendar_dialog(table, intent.get("value") or table.today))


def _calendar_dialog(table: Table, shown: str) -> Dialog:
    variant, today = table.game.variant, table.today
    year, month = int(shown[:4]), int(shown[5:7])
    won = table.records.days_won(variant.name)

    def playable(date: str) -> bool:
        return date <= today and daily_number(variant, date) is not None

    def day_cell(day: int) -> Node:
        date = _date(year, month, day)
        label = message("day-won" if date in won else "day", day=day, month=month)
        attributes: dict[str, Message | str] = {"data-do": "daily", "value": date, "aria-label": label}
        if date == today:
            attributes["aria-current"] = "date"
        if not playable(date):
            attributes["disabled"] = ""
        return element("td", None, element("button.won" if date in won else "button", attributes, str(day)))

    def page_turner(label: Message, sign: str, step: int) -> Node:
        date = _date(year, month + step, 1)
        disabled = "false" if playable(date) else "true"
        return element(
            "button",
            {"data-do": "calendar", "value": date, "aria-label": label, "aria-disabled": disabled},
            sign,
        )

    first = _day_number(year, month)
    days = range(1, _day_number(year, month + 1) - first + 1)
    cells = [element("td") for _ in range((first + 2) % 7)] + [day_cell(day) for day in days]
    weeks = [element("tr", None, *cells[start : start + 7]) for start in range(0, len(cells), 7)]
    weekdays = [element("th", {"scope": "col"}, message("weekday", day=day + 1)) for day in range(7)]
    head = element("thead", None, element("tr", None, *weekdays))
    heading = element("h3", None, message("month-and-year", month=month, year=str(year)))
    earlier = page_turner(message("previous-month"), "\u2039", -1)
    later = page_turner(message("next-month"), "\u203a", 1)
    return Dialog(
        "calendar",
        message("title-calendar"),
        element("p.soft", None, message("calendar-caption", game=variant.title, count=len(won))),
        element("div.month", None, earlier, heading, later),
        element("table.calendar", None, head, element("tbody", None, *weeks)),
        actions(button(message("play-todays-deal"), "daily", primary=True)),
    )


def _date(year: int, month: int, day: int) -> str:
    """The month may be one before January or one after December."""
    return f"{year + (month - 1) // 12:04}-{(month - 1) % 12 + 1:02}-{day:02}"


def _day_number(year: int, month: int) -> int:
    """Days from 1 March of year 0, a Wednesday, to the month's first. MicroPython has no calendar."""
    year, month = year + (month - 3) // 12, (month - 3) % 12
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5
