"""What leaves the page or enters it by the player's own hand: links, deal files and backups."""

from patience.session.reading.files import LARGEST_FILE_BYTES, read_game, write_game
from patience.session.reading.links import write_link
from patience.table.dealer import Dealer
from patience.table.markup import Dialog, element, paragraph
from patience.table.questions import Questions
from patience.table.seat import Seat

from patience.rules.variant import Variant
from patience.session.reading.names import DrawNeededError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_SLOW_FILE_BYTES = 100_000


class Exchange:
    def __init__(self, seat: Seat, dealer: Dealer, questions: Questions) -> None:
        self._seat = seat
        self._dealer = dealer
        self._questions = questions

    def copy_link(self, address: str, *, with_moves: bool) -> None:
        link = address + "#" + write_link(self._seat.attempt.history, with_moves)
        self._seat.output.effect("copy", link)

    def copy_report(self) -> None:
        self._seat.output.effect("copy", write_game(self._seat.attempt.history))

    def copy_by_hand(self, text: str) -> None:
        field = element("textarea", {"readonly": "", "autofocus": "", "aria-label": "Text to copy"}, text)
        advice = paragraph("This browser did not allow copying. Select the text and copy it yourself.")
        self._seat.dialog = Dialog("copy", "Copy this", advice, field)

    def ask_for_file(self, purpose: str, size: int) -> None:
        """One byte past the limit is enough for a reader to refuse a file, however large."""
        limit = LARGEST_FILE_BYTES
        if purpose == "import":
            from patience.session.records.backup import LARGEST_BACKUP_MB

            limit = LARGEST_BACKUP_MB << 20
        if _SLOW_FILE_BYTES < size <= limit:
            self._seat.output.tell("Reading the file…")
        self._seat.output.effect("readBytes", limit + 1)

    def open_deal_file(self, data: bytes, variant: "Variant | None" = None) -> None:
        try:
            history, deals = read_game(data, variant)
        except DrawNeededError as error:
            choices = [(choice.title, self._opener(data, choice)) for choice in error.choices]
            self._questions.choose(
                "Which game?", ["The file does not say how many cards to draw."], choices, "Cancel"
            )
            return
        self._dealer.practise(history)
        if deals > 1:
            self._seat.output.tell(f"The file holds {deals} deals. This is the first")

    def export(self, today: str) -> None:
        text = self._seat.records.export(self._seat.now)
        self._seat.output.effect("download", {"name": f"patience-{today}.json", "text": text})
        self._seat.output.tell("The backup is being saved to your downloads")

    def import_backup(self, data: bytes) -> None:
        records = self._seat.records
        plan = records.plan_import(data)

        def apply() -> None:
            records.apply_import(plan)
            self._dealer.catch_up()
            self._seat.output.tell("The backup is imported")

        if plan.changes_anything:
            self._questions.confirm("Import this backup?", plan.summary, "Import", apply)
        else:
            self._questions.notify("Nothing to import", plan.summary)

    def reset_statistics(self) -> None:
        def reset() -> None:
            self._seat.records.reset_statistics(None)
            self._seat.output.tell("The statistics are reset")

        warning = "The results of every game, and the calendar of days won, will be gone for good."
        self._questions.confirm("Reset the statistics?", [warning], "Reset", reset)

    def erase_everything(self) -> None:
        def erase() -> None:
            self._seat.stop_clock()
            self._seat.records.erase_everything()
            self._dealer.catch_up()
            self._seat.output.tell("Everything is erased")

        warning = "All games in progress, statistics and settings on this device will be gone for good."
        self._questions.confirm("Erase everything?", [warning], "Erase", erase)

    def _opener(self, data: bytes, variant: Variant) -> "Callable[[], None]":
        return lambda: self.open_deal_file(data, variant)
