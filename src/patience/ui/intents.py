"""Every intent that the page can send, and what answers it. One intent in, one reply out."""

from patience.games import variant_named
from patience.locales.message import message
from patience.play.settings import SEND_UP
from patience.rules.errors import PatienceError
from patience.rules.position import TURN
from patience.ui.deals import dealing, opening
from patience.ui.dialog import Dialog
from patience.ui.files import saving
from patience.ui.input import arrows, gestures
from patience.ui.input.holding import HeldBefore
from patience.ui.input.keyboard import REPEATING, key_intent
from patience.ui.input.pointer import Press
from patience.ui.mode import Mode
from patience.ui.output import Data
from patience.ui.playing import Paused, Playing
from patience.ui.table import Table
from patience.ui.view.changes import View
from patience.ui.view.sizing import Space

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from patience.storage.memory import Storage


_NOT_THE_PLAYERS = (
    "wake",
    "solver-replied",
    "file-step",
    "storage-changed",
    "storage-state",
    "storage-ended",
)


def new_table(storage: "Storage", seed: int) -> Table:
    return Table(storage, seed, _usual_mode)


def _usual_mode(table: Table) -> Mode:
    history, exercise = table.game.history, table.game.exercise
    own = exercise.mode() if exercise else None
    if own:
        return own
    if table.game.attempt.paused:
        return Paused(table)
    if history.deal.given and history.position.unnamed() and not history.position.won():
        # The code that read the position came in the same bundle, so this cannot be missing.
        from patience.ui.setup.naming import Naming

        return Naming(table)
    return Playing(table)


def reply_to(table: Table, view: View, intent: Data) -> Data:
    """The first intent must be `start`. Each carries `do`, and the clocks `tick`, `now` and `today`."""
    new_day = intent["today"] != table.today
    table.tick, table.now, table.today = intent["tick"], intent["now"], intent["today"]
    held, results_added = table.mode.held, table.records.results_added
    held_before = HeldBefore(held, table.game.history) if held and not held.dragged else None
    if intent["do"] not in _NOT_THE_PLAYERS:
        table.idle.put_off(table.tick)
    try:
        if new_day:
            table.dialogs.refresh()
        _perform(table, intent["do"], intent)
    except PatienceError as refusal:
        reason: "Any" = refusal.message
        table.output.tell(reason)
        table.output.effect("sound", "refuse")
    if held_before and not (table.mode.held or table.mode.waiting):
        table.output.say(*held_before.words_for_letting_go(table.game.history))
    if table.records.results_added > results_added:
        saving.offer_backup(table)
        table.idle.begin_again()
    for notice in table.records.take_notices():
        table.notices.notify(notice)
    table.game.keep_time(table.mode.runs_clock and table.is_watched())
    effects, passed = table.output.take(follows_on=intent["do"] in _NOT_THE_PLAYERS)
    return {
        "view": view.changes(table, passed, "deal" in effects),
        "effects": effects,
        "wake": table.wake_delay(),
    }


def _perform(table: Table, name: str, intent: Data) -> None:
    mode = table.mode
    if "pile" in intent:
        pile = mode.position().variant.pile_by_name.get(intent["pile"])
        if pile is None:
            return  # It was on the table of a game that has just been left.
        table.cursor.rest_on(pile, mode.held)
    own = mode.handler(name)
    if own:
        own(intent)
    elif name in _IN_ANY_MODE:
        _IN_ANY_MODE[name](table, intent)
    elif name in _WHILE_PLAYING and isinstance(mode, Playing):
        table.dialogs.close()
        _WHILE_PLAYING[name](mode, intent)


def _later(module: str, function: str) -> "Callable[[Any, Data], None]":
    """A handler in a module of `ui` that the first move does not need, imported when it is first wanted."""
    return lambda *arguments: getattr(__import__("patience.ui." + module, None, None, ["_"]), function)(
        *arguments
    )


_greet = _later("progress.greeting", "greet")


def _start(table: Table, intent: Data) -> None:
    saving.start(table)
    table.address = intent["address"]
    _resize(table, intent)
    was_setting_up = table.records.store.text(opening.SETTING_UP) is not None
    (_later("setup.setting_up", "start") if was_setting_up else opening.follow_link)(table, intent)
    _show_win(table, intent)
    if "/" in intent["fragment"]:
        table.greeted_on = table.today  # They came for this very deal.
    elif table.mode.state() == "won":
        _greet(table, intent)


def _storage_changed(table: Table, intent: Data) -> None:
    if saving.records_changed(table, intent):
        _IN_ANY_MODE["choose-game"](table, intent)


def _resize(table: Table, intent: Data) -> None:
    old, table.space = table.space, Space(intent["width"], intent["height"], intent["inset"])
    # The tray comes and goes in mid-play, so only a change of window may interrupt a drag or an animation.
    if (old.width, old.height) != (table.space.width, table.space.height):
        table.output.effect("resized")
        table.interrupt()


def _wake(table: Table, intent: Data) -> None:
    if not table.greeted_on:
        _greet(table, intent)
    if isinstance(table.mode, Playing) and table.mode.awaits_verdict():
        _later("coach.verdicts", "ask_quietly")(table.mode, intent)
    if isinstance(table.mode, Playing) and table.mode.is_tutored():
        _later("coach.tutor", "tutor_of")(table.mode, intent)
    _update_odds(table, intent)
    table.wake()
    due = table.idle_due()
    if due is not None and due <= table.tick:
        _later("progress.quiet_reviews", "go_on")(table, intent)


def _update_odds(table: Table, intent: Data) -> None:
    if table.setting("live_odds") and table.game.variant.calibrated:
        _later("coach.odds", "update_figure")(table, intent)


def _set_visible(table: Table, intent: Data) -> None:
    table.visible = intent["visible"]
    if table.visible and table.greeted_on not in ("", table.today):
        _greet(table, intent)


def _press_key(table: Table, intent: Data) -> None:
    if table.mode.takes_key(intent):
        table.output.effect("handled")
        return
    own = None if intent["command"] else dict(table.mode.keys).get(intent["key"].lower())
    name = own or key_intent(
        intent["key"],
        command=intent["command"],
        shift=intent["shift"],
        on_table="pile" in intent,
        letters=bool(table.setting("letter_keys")),
    )
    if name:
        table.output.effect("handled")
        if name in REPEATING or not intent["repeat"]:
            _perform(table, name, intent)


def _press(table: Table, intent: Data) -> None:
    table.press = Press(table.mode, table.layout(), intent, table.press)
    table.output.effect("liftAt", table.press.lift_distance())


def _follow_press(table: Table, intent: Data) -> None:
    for meant in table.press.meaning(table.mode, intent) if table.press else ():
        _perform(table, meant["do"], meant)


def _pause(mode: Playing, _: Data) -> None:
    if not mode.position().won():
        mode.table.set_paused(True)


def _close(table: Table, _: Data) -> None:
    if table.dialogs.current:
        table.dialogs.close()
    elif table.mode.dialog:
        table.mode.escape()


def _open(table: Table, intent: Data) -> None:
    name = intent["value"]
    if name in _BUILT_DIALOGS:
        _BUILT_DIALOGS[name](table, intent)
    else:  # It is wholly in the page's own markup.
        table.dialogs.open(lambda: Dialog(name, message("title-" + name)))


def _show_win(table: Table, intent: Data) -> None:
    table.game.celebrating = False
    if table.mode.state() == "won" and table.dialogs.current is None:
        _BUILT_DIALOGS["won"](table, intent)


def _change_setting(table: Table, intent: Data) -> None:
    if intent["name"] == "grade" and intent["value"] != "any":
        table.records.change_setting("winnable_only", True)  # Only winnable deals have a grade.
    suffix = "_" + table.game.variant.key if intent["name"] == SEND_UP else ""
    table.records.change_setting(intent["name"] + suffix, intent["value"])
    if intent["name"] in ("winnable_only", "grade"):
        _later("deals.untouched_deals", "follow_settings")(table, intent)
    if intent["name"] == "live_verdict":
        table.game.verdict_agreed = intent["value"]
    if not isinstance(table.mode, Playing):
        return
    if intent["name"] == "auto_finish":
        if table.game.finish_if_able():
            table.dialogs.close()
    elif intent["name"] == "live_verdict":
        table.mode.dismiss_coach()
    elif intent["name"] == "tutor":
        table.resume()
    _update_odds(table, intent)


def _answer(table: Table, intent: Data) -> None:
    opening.from_outside(
        table, message("that-not-opened"), lambda: table.dialogs.answer(int(intent["value"]))
    )


_BUILT_DIALOGS = {
    "games": _later("choosing.chooser", "open_games"),
    "statistics": _later("dialogs.statistics", "open_statistics"),
    "today": _later("progress.today", "open_today"),
    "won": _later("dialogs.won", "open_won"),
}

_WHILE_PLAYING: "dict[str, Callable[[Playing, Data], None]]" = {
    "click": gestures.click,
    "drag": gestures.drag,
    "drop": gestures.drop,
    "choose": gestures.choose,
    "pick": gestures.pick,
    "put-back": lambda mode, _: mode.put_back(),
    "turn": lambda mode, _: gestures.play(mode, TURN),
    "send-up": gestures.send_up,
    "undo": lambda mode, _: mode.table.game.undo(),
    "redo": lambda mode, _: mode.table.game.redo(),
    "pause": _pause,
    "hint": _later("coach.hints", "hint"),
    "odds": _later("coach.odds", "tell_odds"),
    "can-i-win": _later("coach.verdicts", "can_i_win"),
    "take-me-back": _later("coach.verdicts", "take_me_back"),
    "show-me": _later("coach.verdicts", "show_me"),
    "correct-card": _later("setup.correcting", "correct_card"),
    "dismiss-coach": lambda mode, _: mode.dismiss_coach(),
}

_IN_ANY_MODE: "dict[str, Callable[[Table, Data], None]]" = {
    "start": _start,
    "resize": _resize,
    "visibility": _set_visible,
    "wake": _wake,
    "solver-replied": lambda table, intent: table.jobs.answered(intent["ticket"], intent["words"]),
    "storage-changed": _storage_changed,
    "storage-state": saving.state_changed,
    "choose-game": _later("dialogs.rivals", "choose_game"),
    "storage-ended": _later("files.transfer", "report_saving"),
    "key": _press_key,
    "press": _press,
    "lift": _follow_press,
    "release": _follow_press,
    "focus": lambda *_: None,
    "left": lambda table, _: arrows.sideways(table, -1),
    "right": lambda table, _: arrows.sideways(table, 1),
    "up": lambda table, _: arrows.vertically(table, -1),
    "down": lambda table, _: arrows.vertically(table, 1),
    "let-go": lambda table, _: table.mode.escape(),
    "read-pile": _later("input.reading", "read_pile"),
    "read-table": _later("input.reading", "read_table"),
    "read-moves": _later("input.reading", "read_moves"),
    "repeat": lambda table, _: table.output.say(*table.output.last_said),
    "new-game": dealing.new_game,
    "restart": dealing.restart,
    "variant": lambda table, intent: opening.switch_to(table, variant_named(intent["value"])),
    "search-games": _later("choosing.chooser", "search"),
    "star": _later("choosing.chooser", "toggle_star"),
    "change-rules": _later("choosing.house_rules", "open_editor"),
    "edit-rules": _later("choosing.house_rules", "edit"),
    "leave-practice": opening.leave_practice,
    "resume-practice": opening.resume_practice,
    "link": opening.follow_link,
    "set-up": _later("setup.setting_up", "set_up"),
    "deal-number": opening.open_number,
    "daily": _later("dialogs.calendar", "play_daily"),
    "daily-of": _later("dialogs.calendar", "play_daily_of"),
    "statistics": _BUILT_DIALOGS["statistics"],
    "introduced": lambda table, _: table.game.end_introduction(),
    "setting": _change_setting,
    "open": _open,
    "calendar": _later("dialogs.calendar", "open_calendar"),
    "review": _later("review.reviewing", "open_review"),
    "reopen-review": _later("review.reviewing", "reopen_review"),
    "back-to-review": _later("review.reviewing", "back_to_review"),
    "puzzles": _later("puzzles.menu", "open_puzzles"),
    "puzzle": _later("puzzles.starting", "open_fresh"),
    "puzzle-daily": _later("puzzles.starting", "open_daily"),
    "puzzle-mistakes": _later("puzzles.menu", "open_mistakes"),
    "next-puzzle": _later("puzzles.menu", "next_puzzle"),
    "leave-puzzle": _later("puzzles.menu", "leave_puzzle"),
    "progress": _later("progress.overview", "open_progress"),
    "past-games": _later("dialogs.past_games", "open_past_games"),
    "review-past": _later("dialogs.past_games", "review_past"),
    "replay-past": _later("dialogs.past_games", "replay_past"),
    "share-past": _later("dialogs.past_games", "share_past"),
    "help": _later("dialogs.guides", "open_help"),
    "keys": _later("dialogs.guides", "open_keys"),
    "inspect": _later("dialogs.pile", "open_pile"),
    "celebrated": _show_win,
    "close": _close,
    "answer": _answer,
    "dismiss-notices": lambda table, _: table.notices.dismiss(),
    "copy-deal": _later("files.transfer", "copy_deal"),
    "copy-position": _later("files.transfer", "copy_position"),
    "copy-result": _later("progress.daily_win", "copy_result"),
    "copy-report": _later("files.transfer", "copy_report"),
    "copied": _later("files.transfer", "copied"),
    "file-chosen": _later("files.transfer", "file_chosen"),
    "open-file": _later("files.transfer", "open_file"),
    "import": _later("files.transfer", "import_backup"),
    "file-step": _later("files.transfer", "step"),
    "export": _later("files.transfer", "export"),
    "reset-bankroll": _later("dialogs.statistics", "reset_bankroll"),
    "reset-statistics": _later("files.transfer", "reset_statistics"),
    "erase": _later("files.transfer", "erase"),
}
