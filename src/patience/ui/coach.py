"""The help that sees all cards: "Can I still win?", "Take me back" and "Show me"."""

from patience.analysis.protocol import UNKNOWN, UNWINNABLE, WINNABLE
from patience.analysis.winnability import KnownLines, WayBack, verdict, way_back
from patience.formats.notation import play_all
from patience.locales.message import Message, message
from patience.play.history import History
from patience.rules.errors import IllegalMoveError, PatienceError
from patience.rules.position import Move
from patience.rules.variant import GAME_WON
from patience.ui.current_game import CurrentGame
from patience.ui.markup import Node, button, tray_row
from patience.ui.modes import Playing
from patience.ui.output import Data

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from patience.ui.table import Table

_VERDICT_MILLISECONDS, _WAY_BACK_MILLISECONDS = 6000, 30000
_STEP_MILLISECONDS = 650


class ShowingLine(Playing):
    """The player may make the line's moves too. Any other move leaves the mode."""

    sends_up = False

    def __init__(self, table: "Table", line: list[Move]) -> None:
        super().__init__(table)
        self.line = line
        self.advised = line[0]
        self.runs = False
        self._moved_at = table.tick

    def handler(self, name: str) -> "Callable[[Data], None] | None":
        return {"step": lambda _: self._step(False), "play-line": self._play_or_pause}.get(name)

    def cards_changed(self) -> None:
        line = _known_lines(self.table.game).win_from(self.position())
        self.table.set_mode(ShowingLine(self.table, line) if line else Playing(self.table))

    def dismiss_coach(self) -> None:
        self.table.output.say(message("game-is-yours"))
        self.table.resume()

    def awaits_verdict(self) -> bool:
        return False

    def due(self) -> int | None:
        return self._moved_at + _STEP_MILLISECONDS if self.runs and self.table.is_watched() else None

    def wake(self) -> None:
        self._step(True)

    def tray(self) -> list[Node]:
        position = self.position()
        return [
            tray_row(
                WINNABLE,
                message(
                    "line-next", count=len(self.line), move=position.variant.describe(position, self.line[0])
                ),
                button(message("next-move"), "step", primary=True),
                button(message("pause-line" if self.runs else "play-line"), "play-line"),
                button(message("take-over"), "dismiss-coach"),
            )
        ]

    def _step(self, runs: bool) -> None:
        self.table.game.play(self.line[0])
        if isinstance(self.table.mode, ShowingLine):
            self.table.mode.runs = runs

    def _play_or_pause(self, _: Data) -> None:
        self.runs = not self.runs
        self.table.output.say(message("playing-line" if self.runs else "paused"))


def can_i_win(left: Playing, _: Data) -> None:
    mode = _begin(left, message("searching"))
    _ask(mode, lambda found: _report(mode.table, found))


def ask_quietly(mode: Playing, _: Data) -> None:
    """For the verdict that stays on screen, which is spoken only when it changes."""

    def report(found: str) -> None:
        game = mode.table.game
        mode.verdict, mode.words = found, message("verdict", verdict=found)
        if found != game.last_verdict:
            mode.table.output.say(mode.words)
        game.last_verdict = found

    _mark_assisted(mode.table.game)
    _ask(mode, report)


def show_me(left: Playing, _: Data) -> None:
    table, position = left.table, left.position()

    def show(found: str) -> None:
        line = _known_lines(table.game).win_from(position)
        if not line:
            _report(table, found)
            return
        table.set_mode(ShowingLine(table, line))
        table.output.say(
            message("line-first", count=len(line), move=position.variant.directions(position, line[0]))
        )
        table.output.effect("focusTray")

    _ask(_begin(left, message("searching")), show)


def take_me_back(left: Playing, _: Data) -> None:
    table = left.table
    mode = _begin(left, message("looking-back"))
    job = way_back(table.game.history, _known_lines(table.game))

    def go_back(way: WayBack) -> None:
        _go_back(table, way)

    deadline = table.tick + _WAY_BACK_MILLISECONDS
    table.jobs.start("coach", job, go_back, lambda: go_back(WayBack(None, False)), deadline, mode)


def _go_back(table: "Table", way: WayBack) -> None:
    history = table.game.history
    if way.cursor is None:
        _report(
            table,
            *(UNWINNABLE, message("never-winnable")) if way.proved else (UNKNOWN, message("no-way-back")),
        )
    elif way.cursor == history.cursor:
        _report(table, WINNABLE, message("no-need-to-go-back"))
    else:
        undone = history.cursor - way.cursor
        table.game.rewind(way.cursor)
        move = history.variant.describe(history.position, history.move(way.cursor))
        _report(
            table,
            WINNABLE,
            message("back-to-losing-move" if way.proved else "back-to-doubt", count=undone, move=move),
        )


def _begin(left: Playing, words: Message) -> Playing:
    table = left.table
    if left.position().won():
        raise IllegalMoveError(GAME_WON)
    _mark_assisted(table.game)
    mode = left
    if isinstance(left, ShowingLine):
        mode = Playing(table)
        table.set_mode(mode)
    mode.verdict, mode.words = None, words
    return mode


def _ask(mode: Playing, then: "Callable[[str], None]") -> None:
    table = mode.table
    job = verdict(mode.position(), _known_lines(table.game))
    table.jobs.start("coach", job, then, lambda: then(UNKNOWN), table.tick + _VERDICT_MILLISECONDS, mode)


def _report(table: "Table", found: str, words: Message | None = None) -> None:
    assert isinstance(table.mode, Playing)
    table.mode.verdict, table.mode.words = found, words or message("verdict", verdict=found)
    table.output.say(table.mode.words)


def _mark_assisted(game: CurrentGame) -> None:
    if not game.attempt.assisted:
        game.attempt.assisted = True
        game.save()


def _known_lines(game: CurrentGame) -> KnownLines:
    if game.known_lines is None:
        # The deal's own line comes from storage, so it proves nothing until the rules have replayed it.
        dealt = History(game.history.deal)
        try:
            play_all(dealt, (game.attempt.solution or "").split())
        except PatienceError:
            pass
        game.known_lines = KnownLines(dealt.position_at(0), dealt.played() if dealt.position.won() else None)
    return game.known_lines
