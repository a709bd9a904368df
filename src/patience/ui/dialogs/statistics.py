"""The statistics: one game's in full, and a line for each game that has been played."""

from patience.games import variant_named
from patience.locales.message import Message, message
from patience.play.clock import duration_text
from patience.play.game_keys import key_of, known_sheet
from patience.play.statistics import OUTCOMES, Statistics
from patience.rules.position import Variant
from patience.ui.dialog import Dialog
from patience.ui.dialogs.tiles import figure_tile
from patience.ui.markup import Node, actions, button, element
from patience.ui.output import Data
from patience.ui.table import Table

_NONE = "\u2013"


def open_statistics(table: Table, intent: Data) -> None:
    name = key_of(intent.get("value") or "")
    if not (name and (known_sheet(name) or name in table.records.names())):
        name = table.game.variant.key
    table.dialogs.open(lambda: _statistics_dialog(table, name))


def reset_bankroll(table: Table, intent: Data) -> None:
    def reset() -> None:
        table.records.bankroll(intent["value"]).reset(table.now)
        open_statistics(table, intent)
        table.output.say(message("bankroll-is-reset"))

    warning = message("bankroll-warning", game=table.records.title(intent["value"]))
    table.dialogs.ask(message("bankroll-question"), [warning], [(message("reset-answer"), reset)])


def _statistics_dialog(table: Table, name: str) -> Dialog:
    variant = variant_named(name) if known_sheet(name) else None
    totals, figures = table.records.statistics(name), table.records.figures(name)
    shown = _headline(totals) + [
        ("current-streak", str(totals.streak)),
        ("best-streak", str(totals.best_streak)),
        ("best-score", _score(variant, totals.best_score)),
        ("best-time", _time(totals.best_time)),
        ("average-time", _time(figures.average_time)),
        ("fewest-moves", _number(figures.fewest_moves)),
    ]
    tiles, buttons = [figure_tile(*each) for each in shown], []
    if variant and (totals.recent or table.records.saved_game(name).lost_line()):
        buttons.append(button(message("title-past-games"), "past-games", variant.name))
    if variant and variant.calibrated:
        buttons.append(button(message("page-progress"), "progress", name))
    if variant and variant.for_money:
        bankroll = figure_tile("bankroll", _score(variant, table.records.bankroll(name).total()))
        tiles.insert(0, element("div.wide", None, *bankroll[2:]))
        buttons.append(button(message("bankroll-reset"), "reset-bankroll", name))
    body = [
        element("h3", {"tabindex": "-1", "autofocus": ""}, table.records.title(name)),
        element("dl.tiles", None, *tiles),
    ]
    if totals.recent:
        body += _recent(totals.recent)
    if buttons:
        body.append(element("div.buttons", None, *buttons))
    body += [element("h3", None, message("all-games")), _overview(table, name)]
    body.append(actions(button(message("reset-statistics-button"), "reset-statistics")))
    return Dialog("statistics", message("title-statistics"), *body)


def _headline(totals: Statistics) -> list[tuple[str, Message | str]]:
    rate = _percentage(totals.wins, totals.games) if totals.games else _NONE
    return [("games", _number(totals.games)), ("wins", _number(totals.wins)), ("win-rate", rate)]


def _overview(table: Table, shown: str) -> Node:
    """The most played first, and then their sum."""
    totals = {
        name: table.records.statistics(name)
        for name in table.records.names() + [table.game.variant.key, shown]
    }
    names = [name for name, each in totals.items() if each.games or name in (shown, table.game.variant.key)]
    rows, whole = [], Statistics()
    for name in sorted(names, key=lambda name: (-totals[name].games, name)):
        current = str(name == shown).lower()
        choice = element(
            "button",
            {"data-do": "statistics", "value": name, "aria-current": current},
            table.records.title(name),
        )
        rows.append(_row(choice, totals[name]))
        whole.games += totals[name].games
        whole.wins += totals[name].wins
    titles = [element("th", {"scope": "col"}, message("figure-" + label)) for label, _ in _headline(whole)]
    head = element("thead", None, element("tr", None, element("td"), *titles))
    foot = [element("tfoot", None, _row(message("games-together"), whole))] if len(rows) > 1 else []
    return element("table.overview", None, head, element("tbody", None, *rows), *foot)


def _row(title: Node | Message, totals: Statistics) -> Node:
    cells = [element("td", None, value) for _, value in _headline(totals)]
    return element("tr", None, element("th", {"scope": "row"}, title), *cells)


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


def _percentage(part: int, whole: int) -> Message:
    """Rounded, but never to 0% or 100% unless that is exact."""
    rounded = (200 * part + whole) // (2 * whole)
    return message("percentage", percent=rounded if part in (0, whole) else min(max(rounded, 1), 99))


def _number(value: int | None) -> Message | str:
    return _NONE if value is None else message("number", number=value)


def _score(variant: Variant | None, score: int | None) -> Message | str:
    shown = variant.score_shown(score) if variant and score is not None else score
    return shown if isinstance(shown, dict) else _number(shown)


def _time(milliseconds: int | None) -> str:
    return _NONE if milliseconds is None else duration_text(milliseconds)


def _dot(outcome: str) -> Node:
    return element("span.dot", {"data-outcome": outcome})
