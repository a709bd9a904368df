"""The parts of the table, put together, and the one place where its game and its mode change."""

from patience.play.attempt import Attempt
from patience.play.history import History
from patience.rules.deals import SplitMix64
from patience.storage.records import Records
from patience.ui.current_game import CurrentGame, retry_key
from patience.ui.cursor import Cursor
from patience.ui.dialog import Dialogs
from patience.ui.jobs import Jobs
from patience.ui.layout import Layout
from patience.ui.modes import Mode, Paused, Playing
from patience.ui.notices import Notices
from patience.ui.output import Output
from patience.ui.pointer import Press
from patience.ui.sizing import Space

TYPE_CHECKING = False
if TYPE_CHECKING:
    from patience.storage.memory import Storage
    from patience.ui.file_job import RunningFileJob

# Short enough to read out to a friend.
_RANDOM_DEAL_NUMBERS = 999_999_999


class Table:
    game: CurrentGame  # From when `has_game` is true.

    def __init__(self, storage: "Storage", seed: int) -> None:
        self.records = Records(storage)
        self._random = SplitMix64(seed)
        self.output = Output()
        self.jobs = Jobs(self.output)
        self.file_job: "RunningFileJob | None" = None
        self.notices = Notices(self.output)
        self.dialogs = Dialogs(self.interrupt)
        self.cursor = Cursor(self)
        self.mode = Mode(self)
        self.has_game = False
        # What the page has reported.
        self.tick = 0  # Its steady clock, in milliseconds.
        self.now = 0  # Milliseconds since 1970.
        self.today = ""
        self.address = ""
        self.visible = True
        self.space = Space(1024, 768)
        self.press: Press | None = None  # The latest, even if it has ended.
        self._laid_out: tuple[object, Layout] | None = None

    def setting(self, name: str) -> bool | str:
        return self.records.settings.get(name)

    def new_attempt(self, history: History, *, practice: bool = False, side: str = "") -> Attempt:
        return Attempt(history, f"{self._random.next():x}", practice, side)

    def random_number(self) -> int:
        return 1 + self._random.below(_RANDOM_DEAL_NUMBERS)

    def set_mode(self, mode: Mode) -> None:
        self.jobs.cancel_those_of(self.mode)
        self.mode.leave()
        self.mode = mode
        mode.enter()

    def resume(self) -> None:
        """Goes back to the game, as it stands."""
        history = self.game.history
        if self.game.attempt.paused:
            self.set_mode(Paused(self))
        elif history.deal.given and history.position.unnamed() and not history.position.won():
            # The code that read the position came in the same bundle, so this cannot be missing.
            from patience.ui.naming import Naming

            self.set_mode(Naming(self))
        else:
            self.set_mode(Playing(self))

    def set_paused(self, paused: bool) -> None:
        self.game.attempt.paused = paused
        self.game.save()
        self.resume()

    def set_game(self, attempt: Attempt, *, keep_mode: bool = False) -> None:
        retry = None
        if attempt.practice and self.records.store.text(retry_key(attempt)) is not None:
            from patience.ui.retry import stored_retry

            retry = stored_retry(self, attempt)
        if self.has_game:
            self.game.keep_time(False)
        self.game, self.has_game = CurrentGame(self, attempt), True
        self.game.retry = retry
        if keep_mode:
            return
        self.resume()
        if retry:
            retry.cards_changed()
        self._forget_position()

    def cards_changed(self) -> None:
        self.mode.cards_changed()
        if self.game.retry:
            self.game.retry.cards_changed()
        self._forget_position()

    def interrupt(self) -> None:
        """A dialog has opened, or the window has changed size."""
        self.press = None
        self.mode.interrupt()

    def is_watched(self) -> bool:
        return self.visible and self.dialogs.current is None

    def layout(self) -> Layout:
        variant = self.mode.position().variant
        settings = [bool(self.setting(name)) for name in ("left_handed", "large_print", "classic_places")]
        causes = (variant, self.space, settings)
        if self._laid_out is None or self._laid_out[0] != causes:
            self._laid_out = (causes, Layout(variant, self.space, *settings))
        return self._laid_out[1]

    def wake(self) -> None:
        self.jobs.wake(self.tick)
        due = self.mode.due()
        if due is not None and due <= self.tick:
            self.mode.wake()

    def wake_delay(self) -> int | None:
        """Milliseconds until `wake` has work to do, or the clock shows another second."""
        dues = self.jobs.due() + [self.mode.due()]
        if self.game.clock_runs:
            dues.append(self.tick + 1000 - self.game.attempt.clock.elapsed(self.tick) % 1000)
        delays = [max(due - self.tick, 0) for due in dues if due is not None]
        return min(delays) if delays else None

    def _forget_position(self) -> None:
        self.notices.drop_complaint()
        self.cursor.settle()
