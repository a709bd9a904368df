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


def win_report(table: Table) -> list[Node]:
    """Of the game on the table. Nothing, for one that gets no report."""
    name, identity = table.game.variant.key, table.game.attempt.identity
    reports = Reports(table.records, name)
    past = next((past for past in table.records.past_games(name) if past.identity == identity), None)
    report = past and reports.of(past)
    if report:
        words = report_words(report, [])
    elif table.idle.wanted and identity in [each.identity for each in reports.lacking()]:
        words = [message("quiet-working")]
    else:
        return []
    return [element("p.report", {"role": "status"}, sentences(words))]


def report_words(report: Report, at_stake: list[int | None]) -> list[Message]:
    percent = round(100 * report.accuracy)
    words = [
        message("quiet-accuracy", percent=percent, count=report.choices)
        if report.choices
        else message("quiet-no-choice")
    ]
    if report.expert_won is not None and report.number not in at_stake:
        words.append(message("quiet-expert-won" if report.expert_won else "quiet-expert-lost"))
    return words
