"""Opens a particular game: the last played, another variant's, a link's, or what another tab has saved."""

from patience.formats.notation import play_all
from patience.games import NAMES, variant_named
from patience.locales.message import Message, message
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.rules.deals import Deal, numbered_deal
from patience.rules.errors import PatienceError
from patience.rules.variant import Variant
from patience.ui.dealing import (
    ask_first,
    begin,
    dealer,
    in_progress,
    put_on_table,
    random_attempt,
)
from patience.ui.output import Data
from patience.ui.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


_PRACTICE_SUFFIX = "/practice"  # The first release put this in the address bar.
SETTING_UP = "setup/open"  # The key that names the game which is being set up, if one is.
_LEAST_DAILY_NUMBER = 10**9
# These show nothing of the game on the table, so they stay open when another tab changes it.
_STANDING_DIALOGS = ("statistics", "calendar", "settings", "help", "keys")


def fragment_of(attempt: Attempt) -> str:
    """For the address bar. It never names the deal, so that a bookmark or a restored tab always resumes."""
    return attempt.history.variant.name


def from_outside(table: Table, failure: Message, act: "Callable[[], None]") -> bool:
    """A fault in a link or a file takes longer to read than a refused move, so it stays on show."""
    try:
        act()
    except PatienceError as error:
        cause: "Any" = error.message
        if not table.has_game:
            _open_last_played(table)
        table.dialogs.close()
        table.notices.complain(failure, cause)
        return False
    return True


def follow_link(table: Table, intent: Data) -> None:
    from_outside(table, message("link-not-opened"), lambda: _open_link(table, intent["fragment"]))
    table.output.effect("address", fragment_of(table.game.attempt))


def open_number(table: Table, intent: Data) -> None:
    from patience.formats.names import read_deal_number

    open_deal(table, numbered_deal(table.game.variant, read_deal_number(intent["value"])), replay_won=True)


def resume_practice(table: Table, intent: Data) -> None:
    switch_to(table, variant_named(intent["value"]), practice=True)


def switch_to(table: Table, variant: Variant, *, practice: bool = False) -> None:
    """Resumes the variant's game, or deals its first."""
    attempt = (practice and table.records.load(variant.name, True)) or table.records.load(variant.name)
    if attempt:
        put_on_table(table, attempt)
        return
    deal = dealer(table, variant)
    if table.setting("winnable_only"):
        begin(
            table, random_attempt(table, variant)
        )  # A player must have cards, also if the search is cancelled.
    deal()


def open_deal(table: Table, deal: Deal, *, daily: str | None = None, replay_won: bool = False) -> None:
    """Resumes the deal if it is the game in progress."""
    if not daily and deal.number and deal.number >= _LEAST_DAILY_NUMBER:
        from patience.analysis.daily import daily_date

        daily = daily_date(deal.variant, deal.number)
    current = in_progress(table, deal.variant)
    if current and current.history.deal.number == deal.number:
        won = current.history.position.won()
        if daily and not won:
            current.daily = daily
            table.records.save(current, table.tick, table.now)
        if not (replay_won and won):
            put_on_table(table, current)
            return
    attempt = table.new_attempt(History(deal))
    attempt.daily = daily
    if current and not table.has_game:
        put_on_table(table, current)
    action = message("play-daily-deal") if daily else message("play-deal", number=str(deal.number))
    ask_first(table, deal.variant, action, lambda: begin(table, attempt))


def practise(table: Table, history: History) -> None:
    begin(table, table.new_attempt(history, practice=True))


def open_practice(table: Table, history: History, *, resume: bool) -> None:
    """With `resume`, a practice game that has been played on from this very position goes on instead."""
    saved = table.records.load(history.variant.name, True)
    if saved is None or not saved.started or saved.history.position.won():
        practise(table, history)
    elif resume and _goes_on_from(saved.history, history):
        put_on_table(table, saved)
    else:
        if not table.has_game:
            put_on_table(table, saved)
        table.dialogs.ask(
            message("replace-practice-title"),
            [message("replace-practice-warning", game=history.variant.title)],
            [(message("replace-practice"), lambda: practise(table, history))],
        )


def catch_up(table: Table) -> bool:
    """Takes up what was saved elsewhere. True if that changed the game on the table."""
    mine = table.game.attempt
    table.records.forget_cache()
    saved = table.records.load(table.game.variant.name, mine.practice)
    if saved is None:
        switch_to(table, table.game.variant)
    elif saved is not mine:
        table.set_game(saved)
    return saved is None or (saved is not mine and _progress(saved) != _progress(mine))


def storage_changed(table: Table, intent: Data) -> None:
    if not catch_up(table):
        table.dialogs.refresh()
        return
    if table.dialogs.current and table.dialogs.current.name in _STANDING_DIALOGS:
        table.dialogs.refresh()
    else:
        table.dialogs.close()
    if intent["dropped"]:
        table.output.tell(message("played-elsewhere-first"))
    else:
        table.output.say(message("caught-up"))


def _open_last_played(table: Table) -> None:
    _open_as_left(table, variant_named(str(table.setting("variant"))))


def _open_as_left(table: Table, variant: Variant) -> None:
    switch_to(table, variant, practice=table.records.was_practising(variant.name))


def _open_link(table: Table, fragment: str) -> None:
    if not fragment:
        _open_last_played(table)
        return
    if fragment in NAMES:
        _open_as_left(table, variant_named(fragment))
        return
    from patience.formats.links import read_link

    practice = fragment.endswith(_PRACTICE_SUFFIX)
    link = read_link(fragment[: -len(_PRACTICE_SUFFIX)] if practice else fragment)
    if practice:
        switch_to(table, link.variant, practice=True)
    elif link.deal is None:
        _open_as_left(table, link.variant)
    elif link.moves or link.deal.number is None:
        history = History(link.deal)
        play_all(history, link.moves)
        open_practice(table, history, resume=True)
    else:
        open_deal(table, link.deal)


def _progress(attempt: Attempt) -> object:
    return (attempt.identity, attempt.history.length(), attempt.history.played())


def _goes_on_from(later: History, earlier: History) -> bool:
    return (
        later.position_at(0).piles == earlier.position_at(0).piles
        and later.played()[: earlier.cursor] == earlier.played()
    )
