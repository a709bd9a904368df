"""The fair hint: the expert's, or the simple one when the worker cannot give that."""

from patience.analysis.hints import Hint, expert_hint, simple_hint
from patience.locales.message import message
from patience.rules.errors import IllegalMoveError
from patience.rules.variant import GAME_WON
from patience.ui.modes import Playing
from patience.ui.output import Data

_WORKER_MILLISECONDS = 3000


def hint(left: Playing, _: Data) -> None:
    table, position = left.table, left.position()
    if position.won():
        raise IllegalMoveError(GAME_WON)
    left.held = None
    left.dismiss_coach()
    mode, history = table.mode, table.game.history
    assert isinstance(mode, Playing)

    def give(found: Hint | None) -> None:
        if found is None:
            table.output.tell(message("no-hint"))
            return
        mode.advised, variant = found.move, position.variant
        table.output.say(
            message("hint-given", move=variant.directions(position, found.move), reason=found.reason)
        )
        table.output.show(
            message("hint-given", move=variant.describe(position, found.move), reason=found.reason)
        )

    def fall_back() -> None:
        table.jobs.start("hint", simple_hint(history), give, owner=mode)

    if not table.jobs.is_running("hint"):
        table.jobs.start(
            "hint", expert_hint(history), give, fall_back, table.tick + _WORKER_MILLISECONDS, mode
        )
