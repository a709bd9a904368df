"""The game in front of the player. Every change to it is made here, saved at once, and reported."""

from patience.locales.message import Message, message, sentences
from patience.play.attempt import Attempt
from patience.rules.position import FINISH, TURN, Move

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.analysis.winnability import KnownLines
    from patience.ui.table import Table

_CLOCK_SAVE_SPACING = 5000


class CurrentGame:
    def __init__(self, table: "Table", attempt: Attempt) -> None:
        self._table = table
        self._output = table.output
        self.attempt = attempt
        self.history = attempt.history
        self.variant = attempt.history.variant
        # What the coach has learnt of this game.
        self.known_lines: "KnownLines | None" = None
        self.last_verdict: str | None = None
        self.clock_runs = False
        self._clock_saved = 0

    def save(self) -> None:
        self._table.records.save(self.attempt, self._table.tick, self._table.now)

    def play(self, move: Move) -> None:
        before = self.history.position
        self.history.play(move)
        after = self.history.position
        self._output.say(*self.variant.report(before, move, after))
        went_home = self.variant.cards_home(after) > self.variant.cards_home(before)
        self._output.effect("sound", "turn" if move == TURN else "home" if went_home else "move")
        self._finish()
        self._commit()

    def undo(self) -> None:
        history = self.history
        history.undo()
        undone = self.variant.describe(history.position, history.move(history.cursor))
        self._output.say(message("undone", move=undone))
        self._output.effect("sound", "undo")
        self._commit()

    def redo(self) -> None:
        history, before = self.history, self.history.position
        history.redo()
        report = self.variant.report(before, history.move(history.cursor - 1), history.position)
        self._output.say(message("redone", report=sentences(report)))
        self._output.effect("sound", "move")
        self._finish()
        self._commit()

    def rewind(self, cursor: int) -> None:
        self.history.rewind(cursor)
        self._output.effect("sound", "undo")
        self._commit()

    def finish_if_able(self) -> None:
        if self._finish():
            self._commit()

    def keep_time(self, watched: bool) -> None:
        """Starts or stops the clock as it should now be, and saves it when it stops and now and then."""
        tick, ran = self._table.tick, self.clock_runs
        runs = self.clock_runs = watched and self.attempt.started and not self.history.position.won()
        self.attempt.clock.set_running(runs, tick)
        if tick - self._clock_saved >= _CLOCK_SAVE_SPACING if runs else ran:
            self._clock_saved = tick
            self._table.records.save_clock(self.attempt, tick)

    def deal_name(self) -> Message:
        attempt, number = self.attempt, self.history.deal.number
        if attempt.daily:
            return message("deal-daily", date=attempt.daily)
        name = message("deal-numbered", number=str(number)) if number else message("deal-unnumbered")
        return message("deal-graded", deal=name, grade=attempt.grade or "any") if attempt.solution else name

    def name(self) -> Message:
        return message("game-and-deal", game=self.variant.title, deal=self.deal_name())

    def _finish(self) -> bool:
        before = self.history.position
        if not self._table.setting("auto_finish") or self.variant.finishing_moves(before) is None:
            return False
        self.history.play(FINISH)
        self._output.pass_through(before)
        gone_home = self.variant.cards_home(self.history.position) - self.variant.cards_home(before)
        self._output.say(message("finishes-itself", count=gone_home))
        return True

    def _commit(self) -> None:
        self.attempt.started = True
        self._clock_saved = self._table.tick
        self.save()
        self._table.cards_changed()
        position = self.history.position
        if position.won():
            self._output.say(message("you-won-with", score=str(position.score), moves=position.count))
            self._output.effect("sound", "win")
            self._output.effect("celebrate")
