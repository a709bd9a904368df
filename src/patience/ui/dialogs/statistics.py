"""The statistics: one game's in full, and a line for each of the others."""

from patience.games import NAMES, title_of
from patience.locales.message import Message, message
from patience.play.clock import duration_text
from patience.play.statistics import OUTCOMES, Statistics
from patience.ui.dialog import Dialog
from patience.ui.dialogs.tiles import figure_tile
from patience.ui.markup import Node, actions, button, element
from patience.ui.output import Data
from patience.ui.table import Table

_NONE = "\u2013"
_TREND_GAMES = 20


def open_statistics(table: Table, intent: Data) -> None:
    name = intent["value"] if intent["value"] in NAMES else table.game.variant.name
    table.dialogs.open(lambda: _statistics_dialog(table, name))


def _statistics_dialog(table: Table, name: str) -> Dialog:
    totals, figures = table.records.statistics(name), table.records.figures(name)
    shown = _headline(totals) + [
        ("current-streak", str(totals.streak)),
        ("best-streak", str(totals.best_streak)),
        ("best-score", _number(totals.best_score)),
        ("best-time", _time(totals.best_time)),
        ("average-time", _time(figures.average_time)),
        ("fewest-moves", _number(figures.fewest_moves)),
    ]
    body = [
        element("h3", {"tabindex": "-1", "autofocus": ""}, title_of(name)),
        element("dl.tiles", None, *[figure_tile(*each) for each in shown]),
    ]
    if totals.recent:
        body += _recent(totals.recent)
    if totals.recent or table.records.saved_game(name).lost_line():
        body.append(element("div.buttons", None, button(message("title-past-games"), "past-games", name)))
    if figures.given_away:
        body += _trend(figures.given_away[-_TREND_GAMES:])
    body += [element("h3", None, message("all-games")), _overview(table, name)]
    body.append(actions(button(message("reset-statistics-button"), "reset-statistics")))
    return Dialog("statistics", message("title-statistics"), *body)


def _headline(totals: Statistics) -> list[tuple[str, Message | str]]:
    rate = _percentage(totals.wins, totals.games) if totals.games else _NONE
    return [("games", _number(totals.games)), ("wins", _number(totals.wins)), ("win-rate", rate)]


def _overview(table: Table, shown: str) -> Node:
    rows = []
    for name in NAMES:
        headline = _headline(table.records.statistics(name))
        choice = element(
            "button",
            {"data-do": "statistics", "value": name, "aria-current": str(name == shown).lower()},
            title_of(name),
        )
        cells = [element("td", None, value) for _, value in headline]
        rows.append(element("tr", None, element("th", {"scope": "row"}, choice), *cells))
    titles = [element("th", {"scope": "col"}, message("figure-" + label)) for label, _ in headline]
    head = element("thead", None, element("tr", None, element("td"), *titles))
    return element("table.overview", None, head, element("tbody", None, *rows))


def _recent(outcomes: list[str]) -> list[Node]:
    words = message("oldest-first", outcomes=[message("outcome", outcome=outcome) for outcome in outcomes])
    legend = [
        element("span", None, _dot(outcome), message("outcome", outcome=outcome)) for outcome in OUTCOMES
    ]
    return [
        element("h4", None, message("figure-recent")),
        element("p.recent", {"role": "img", "aria-label": words}, *[_dot(outcome) for outcome in outcomes]),
        element("p.legend", {"aria-hidden": "true"}, *legend),
    ]


def _trend(given_away: list[float]) -> list[Node]:
    points = [round(100 * chance) for chance in given_away]
    bars = [element("span", {"data-share": str(max(100 * each // max(points + [20]), 3))}) for each in points]
    return [
        element("h4", None, message("trend-title")),
        element("p.trend", {"role": "img", "aria-label": message("oldest-first", outcomes=points)}, *bars),
        element(
            "p.soft",
            None,
            message(
                "trend-caption",
                latest=points[-1],
                average=round(sum(points) / len(points)),
                count=len(points),
            ),
        ),
    ]


def _percentage(part: int, whole: int) -> Message:
    """Rounded, but never to 0% or 100% unless that is exact."""
    rounded = (200 * part + whole) // (2 * whole)
    return message("percentage", percent=rounded if part in (0, whole) else min(max(rounded, 1), 99))


def _number(value: int | None) -> Message | str:
    return _NONE if value is None else message("number", number=value)


def _time(milliseconds: int | None) -> str:
    return _NONE if milliseconds is None else duration_text(milliseconds)


def _dot(outcome: str) -> Node:
    return element("span.dot", {"data-outcome": outcome})
