"""An untouched deal gives way to one of the kind that the player has just asked for in the settings."""

from patience.ui.deals.deal_search import SearchingForDeal, grade_wanted
from patience.ui.deals.dealing import begin
from patience.ui.output import Data
from patience.ui.playing import Playing
from patience.ui.table import Table


def follow_settings(table: Table, _: Data) -> None:
    if isinstance(table.mode, SearchingForDeal):
        table.mode.start_again()
    if not table.setting("winnable_only"):
        return
    variant, grade = table.game.variant, grade_wanted(table)
    shown = None if table.game.attempt.practice else variant.key
    # The others are dealt when they are next opened.
    table.records.discard_untouched([name for name in table.records.names() if name != shown], grade)
    if shown and isinstance(table.mode, Playing) and table.records.saved_game(shown).gives_way_to(grade):
        table.set_mode(SearchingForDeal(table, variant, lambda new: begin(table, new, keep_dialog=True)))
