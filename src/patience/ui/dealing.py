"""Puts a game on the table, and deals new ones: at random, winnable, or the same again."""

from patience.locales.message import Message, message
from patience.play.attempt import Attempt
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.variant import Variant
from patience.ui.markup import button
from patience.ui.output import Data
from patience.ui.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def new_game(table: Table, _: Data) -> None:
    variant = table.game.variant
    ask_first(table, variant, message("start-new-game"), dealer(table, variant))


def restart(table: Table, _: Data) -> None:
    old = table.game.attempt
    new = table.new_attempt(History(old.history.deal), practice=old.practice)
    if old.practice:
        begin(table, new)
    else:
        ask_first(table, table.game.variant, message("restart-this-deal"), lambda: begin(table, new))


def dealer(table: Table, variant: Variant) -> "Callable[[], None]":
    """What deals a new game, by the settings."""
    if not table.setting("winnable_only"):
        return lambda: begin(table, random_attempt(table, variant))
    from patience.ui.deal_search import SearchingForDeal

    return lambda: table.set_mode(SearchingForDeal(table, variant, lambda found: begin(table, found)))


def ask_first(table: Table, variant: Variant, action: Message, act: "Callable[[], None]") -> None:
    """Asks before a started game is given up, unless it is over and no streak is at stake."""
    current = in_progress(table, variant)
    if not current or not current.started or current.history.position.won():
        act()
        return
    streak, on_table = table.records.statistics(variant.name).streak, current is table.game.attempt
    if on_table and not streak and table.mode.state() == "stuck":
        act()
        return
    counts = table.records.saved_game(variant.name).counts()
    lines = [message("give-up-warning" if counts else "give-up-uncounted", game=variant.title, streak=streak)]
    choices = [(action, act)]
    if not on_table and table.game.variant is variant:
        lines.insert(0, message("give-up-behind-practice", game=variant.title))
        choices.insert(0, (message("leave-practice"), lambda: put_on_table(table, current)))
    title = message("give-up-title" if on_table else "give-up-other-title", game=variant.title)
    review = button(message("review"), "review", variant.name)
    table.dialogs.ask(title, lines, choices, message("keep-playing"), review)


def in_progress(table: Table, variant: Variant) -> Attempt | None:
    if table.has_game and not table.game.attempt.practice and table.game.variant is variant:
        return table.game.attempt
    return table.records.load(variant.name)


def begin(table: Table, new: Attempt, *, keep_dialog: bool = False) -> None:
    old = None if new.practice else in_progress(table, new.history.variant)
    for earlier in (old, table.game.attempt if table.has_game else None):
        if earlier and earlier.history.position_at(0).key() == new.history.position_at(0).key():
            _carry_over(earlier, new)
    table.records.replace(old, new, table.tick, table.now)
    put_on_table(table, new, keep_dialog=keep_dialog)
    table.output.effect("sound", "deal")


def put_on_table(table: Table, attempt: Attempt, *, keep_dialog: bool = False) -> None:
    if not keep_dialog:
        table.dialogs.close()
    table.set_game(attempt)
    table.dialogs.refresh()
    table.records.note_on_table(attempt)
    if table.setting("variant") != table.game.variant.name:
        table.records.change_setting("variant", table.game.variant.name)
    table.output.effect("deal")
    table.output.say(message("game-resumed" if attempt.started else "game-dealt", game=table.game.name()))
    if attempt.practice:
        table.output.say(message("practice-game"))


def random_attempt(table: Table, variant: Variant) -> Attempt:
    return table.new_attempt(History(numbered_deal(variant, table.random_number())))


def _carry_over(earlier: Attempt, new: Attempt) -> None:
    """What is known of a deal stays known when it is played again."""
    new.assisted = new.assisted or earlier.assisted
    new.daily = new.daily or earlier.daily
    new.grade = new.grade or earlier.grade
    new.solution = new.solution or earlier.solution
