"""What the win screen and the past games say of one game's report."""

from patience.games import variant_named
from patience.locales.message import Message, message, sentences
from patience.ui.deals.dealing import in_progress
from patience.ui.markup import Node, element
from patience.ui.progress.reports import Report, Reports
from patience.ui.table import Table


def deals_at_stake(table: Table, name: str) -> list[int | None]:
    """The number of the real game in progress. The expert's result would tell of its hidden cards."""
    real = in_progress(table, variant_named(name))
    return [real.history.deal.number] if real and not real.history.position.won() else []


def report_of_win(table: Table) -> Report | None:
    """Of the game on the table."""
    name, identity = table.game.variant.key, table.game.attempt.identity
    past = next((past for past in table.records.past_games(name) if past.identity == identity), None)
    return Reports(table.records, name).of(past) if past else None


def win_report(table: Table) -> list[Node]:
    """Nothing, for a game that gets no report."""
    report, reports = report_of_win(table), Reports(table.records, table.game.variant.key)
    if report:
        words = report_words(report, [])
    elif table.idle.wanted and reports.lacks(table.game.attempt.identity):
        words = [message("quiet-working")]
    else:
        return []
    return [element("p.report", {"role": "status"}, sentences(words))]


def report_words(report: Report, at_stake: list[int | None]) -> list[Message]:
    words = [accuracy_words(report.accuracy, report.choices)]
    if report.expert_won is not None and report.number not in at_stake:
        words.append(message("quiet-expert-won" if report.expert_won else "quiet-expert-lost"))
    return words


def accuracy_words(accuracy: float, choices: int) -> Message:
    if not choices:
        return message("quiet-no-choice")
    return message("quiet-accuracy", percent=round(100 * accuracy), count=choices)
