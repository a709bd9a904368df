"""The view: all that the page shows. Drawing changes nothing, and sends only what has changed."""

from patience.locales.message import Message, message
from patience.play.clock import duration_text
from patience.rules.position import Position
from patience.ui.deals.opening import fragment_of
from patience.ui.markup import button, tray_row
from patience.ui.output import Data
from patience.ui.table import Table
from patience.ui.view.layout import Layout
from patience.ui.view.pile_views import layout_view, pile_view

_NEED_A_GAME_IN_PLAY = ("hint", "odds", "pause", "can-i-win", "take-me-back", "show-me")
_NEED_NO_REVIEW = ("restart", "send-up")


class View:
    """Remembers what the page was last sent."""

    def __init__(self) -> None:
        self._parts: Data = {}
        self._layout: Layout | None = None
        self._drawn: Position | None = None

    def changes(self, table: Table, passed: list[Position], dealt: bool) -> Data:
        """Each position `passed` on the way is a frame. If `dealt`, all cards are laid out afresh."""
        layout, position = table.layout(), table.mode.position()
        before, self._parts = self._parts, _parts(table, position)
        changed = {name: part for name, part in self._parts.items() if not before or before[name] != part}
        if layout is not self._layout:
            changed["layout"] = layout_view(layout)
        if layout is not self._layout or dealt:
            self._layout, self._drawn = layout, None
        if position is not self._drawn:
            changed["frames"] = [self._frame(each, layout) for each in passed + [position]]
        return changed

    def _frame(self, position: Position, layout: Layout) -> Data:
        before, self._drawn = self._drawn, position
        variant = position.variant
        return {
            variant.pile_names[pile]: pile_view(position, layout, pile)
            for pile, part in enumerate(variant.parts)
            if not before or part.looks_different(before, position, pile)
        }


def _parts(table: Table, position: Position) -> Data:
    game, mode, names = table.game, table.mode, position.variant.pile_names
    available = dict.fromkeys(_NEED_A_GAME_IN_PLAY, not position.won())
    available.update(dict.fromkeys(_NEED_NO_REVIEW, True))
    available.update(undo=game.history.can_undo(), redo=game.history.can_redo())
    lit = [("cursor", table.cursor.pile, table.cursor.count)] + mode.highlights()
    tray = table.notices.rows() + mode.tray()
    if game.exercise and mode.runs_clock:
        tray.append(game.exercise.row())
    elif game.attempt.practice and mode.runs_clock:
        offers = [button(message("correct-card"), "correct-card")] if game.history.deal.given else []
        offers.append(button(message("leave-practice"), "leave-practice"))
        tray.append(tray_row("plain", message("practice-game"), *offers))
    dialog = table.dialogs.current or mode.dialog
    extra: list[tuple[Message, object]] = list(position.variant.figures(position))
    if table.setting("live_odds") and position.variant.calibrated and mode.runs_clock and not position.won():
        extra.append((message("page-odds"), game.odds_figure or "\u2013"))
    parts = {
        "state": mode.state(),
        "addOn": dialog and dialog.script,
        "game": {"title": game.title(), "deal": game.deal_name()},
        "fragment": fragment_of(game.attempt),
        "figures": {
            "score": position.variant.score_shown(position.score),
            "time": duration_text(game.attempt.clock.elapsed(table.tick)),
            "moves": position.count,
            "extra": extra,
        },
        "available": available,
        "highlights": [(kind, names[pile], count) for kind, pile, count in lit],
        "tray": tray,
        "review": None,
        "reopen": None,
        "dialog": dialog and dialog.view,
        "settings": dict(
            table.records.settings.as_dict(),
            grade=table.setting("grade") if table.setting("winnable_only") else "any",
            send_up=game.sends_safe_cards_up(),
            can_send_up=game.variant.sends_up,
        ),
    }
    mode.amend(parts)
    return parts
