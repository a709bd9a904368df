"""The win screen."""

from patience.locales.message import message
from patience.play.clock import duration_text
from patience.ui.dialog import Dialog
from patience.ui.dialogs.tiles import figure_tile
from patience.ui.markup import actions, button, element, paragraph
from patience.ui.output import Data
from patience.ui.progress.daily_win import month_of_win, next_dailies
from patience.ui.progress.quiet_reviews import hurry
from patience.ui.progress.regular_games import day_streak
from patience.ui.progress.report_words import win_report
from patience.ui.table import Table


def open_won(table: Table, _: Data) -> None:
    hurry(table)
    table.dialogs.open(lambda: _won_dialog(table))


def _won_dialog(table: Table) -> Dialog:
    attempt, position = table.game.attempt, table.game.history.position
    figures: list[tuple[str, object]] = [("moves", position.count)]
    if not table.setting("calm"):
        figures = [
            ("score", position.variant.score_shown(position.score)),
            ("time", duration_text(attempt.clock.elapsed(table.tick))),
        ] + figures
    daily = None if attempt.practice else attempt.daily
    if daily:
        figures.append(("day-streak", day_streak(table.records, table.today)))
    elif not attempt.practice:
        figures.append(("streak", table.records.statistics(position.variant.name).streak))
    tiles = [
        figure_tile(name, value if isinstance(value, dict) else str(value), name in attempt.new_records)
        for name, value in figures
    ]
    body = [element("p.soft", None, table.game.name()), element("dl.tiles", None, *tiles)]
    if attempt.practice or attempt.assisted:
        body.append(paragraph(message("practice-game" if attempt.practice else "assisted-win")))
    body += win_report(table)
    review = button(message("review"), "review")
    if daily:
        share = button(message("copy-result"), "copy-result")
        body += [actions(share, review, *next_dailies(table))] + month_of_win(table, daily)
    else:
        again = button(message("new-game"), "new-game", primary=True)
        statistics = button(message("title-statistics"), "open", "statistics")
        body.append(actions(statistics, button(message("copy-link"), "copy-deal"), review, again))
    return Dialog("won", message("title-won"), *body)
