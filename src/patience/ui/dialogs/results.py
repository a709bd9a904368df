"""The win screen, and the statistics."""

from patience.games import NAMES
from patience.locales.message import Message, message
from patience.play.clock import duration_text
from patience.play.statistics import OUTCOMES, Statistics
from patience.rules.variant import title_of
from patience.ui.dialog import Dialog
from patience.ui.markup import Node, actions, button, element, paragraph
from patience.ui.output import Data
from patience.ui.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


_NONE = "\u2013"

# The message `figure-NAME` labels each.
_FIGURES: "tuple[tuple[str, Callable[[Statistics], Node | Message | str]], ...]" = (
    ("games", lambda figures: str(figures.games)),
    ("wins", lambda figures: str(figures.wins)),
    ("win-rate", lambda figures: _percentage(figures.wins, figures.games) if figures.games else _NONE),
    ("current-streak", lambda figures: str(figures.streak)),
    ("best-streak", lambda figures: str(figures.best_streak)),
    ("best-time", lambda figures: _NONE if figures.best_time is None else duration_text(figures.best_time)),
    ("best-score", lambda figures: _NONE if figures.best_score is None else str(figures.best_score)),
    ("recent", lambda figures: _recent(figures.recent) if figures.recent else _NONE),
)


def open_won(table: Table, _: Data) -> None:
    table.dialogs.open(lambda: _won_dialog(table))


def open_statistics(table: Table, _: Data) -> None:
    table.dialogs.open(lambda: _statistics_dialog(table))


def _won_dialog(table: Table) -> Dialog:
    attempt, position = table.game.attempt, table.game.history.position
    figures: list[tuple[str, object]] = [("moves", position.count)]
    if not table.setting("calm"):
        figures = [
            ("score", position.score),
            ("time", duration_text(attempt.clock.elapsed(table.tick))),
        ] + figures
    if not attempt.practice:
        figures.append(("streak", table.records.statistics(position.variant.name).streak))
    tiles = [_tile(name, value, name in attempt.new_records) for name, value in figures]
    body = [element("p.soft", None, table.game.name()), element("dl.tiles", None, *tiles)]
    if attempt.practice or attempt.assisted:
        body.append(paragraph(message("practice-game" if attempt.practice else "assisted-win")))
    again = button(message("new-game"), "new-game", primary=True)
    statistics = button(message("title-statistics"), "open", "statistics")
    body.append(actions(statistics, button(message("copy-link"), "copy-deal"), again))
    return Dialog("won", message("title-won"), *body)


def _statistics_dialog(table: Table) -> Dialog:
    titles = [element("th", {"scope": "col"}, message("figure-" + name)) for name, _ in _FIGURES]
    rows = []
    for name in NAMES:
        figures = table.records.statistics(name)
        cells = [element("td", None, read(figures)) for _, read in _FIGURES]
        rows.append(element("tr", None, element("th", {"scope": "row"}, title_of(name)), *cells))
    head = element("thead", None, element("tr", None, element("td"), *titles))
    grid = element("table", None, head, element("tbody", None, *rows))
    legend = [
        element("span", None, _dot(outcome), message("outcome", outcome=outcome)) for outcome in OUTCOMES
    ]
    return Dialog(
        "statistics",
        message("title-statistics"),
        element(
            "div.scrolls", {"tabindex": "0", "role": "group", "aria-label": message("figures-by-game")}, grid
        ),
        element("p.legend", {"aria-hidden": "true"}, *legend),
        actions(button(message("reset-statistics-button"), "reset-statistics")),
    )


def _percentage(part: int, whole: int) -> Message:
    """Rounded, but never to 0% or 100% unless that is exact."""
    rounded = (200 * part + whole) // (2 * whole)
    return message("percentage", percent=rounded if part in (0, whole) else min(max(rounded, 1), 99))


def _tile(name: str, value: object, is_record: bool) -> Node:
    badge = [element("dd.record", None, message("new-record"))] if is_record else []
    return element(
        "div", None, element("dt", None, message("figure-" + name)), element("dd", None, str(value)), *badge
    )


def _dot(outcome: str) -> Node:
    return element("span.dot", {"data-outcome": outcome})


def _recent(outcomes: list[str]) -> Node:
    words = message("oldest-first", outcomes=[message("outcome", outcome=outcome) for outcome in outcomes])
    return element(
        "span.recent", {"role": "img", "aria-label": words}, *[_dot(outcome) for outcome in outcomes]
    )
