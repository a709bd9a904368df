"""A pile seen close up, in which any card that can move may be picked up."""

from patience.locales.message import message
from patience.rules.cards import card_code, card_name
from patience.rules.errors import IllegalMoveError
from patience.ui.dialog import Dialog
from patience.ui.markup import element, paragraph
from patience.ui.output import Data
from patience.ui.playing import Playing
from patience.ui.table import Table


def open_pile(table: Table, _: Data) -> None:
    position, pile = table.mode.position(), table.cursor.pile
    table.mode.held = None
    part = position.variant.parts[pile]
    cards = part.in_view(position, pile, True)
    if not cards:
        raise IllegalMoveError(part.summary(position, pile))
    liftable = position.liftable(pile) if isinstance(table.mode, Playing) else 0
    shown = []
    for count, card in enumerate(reversed(cards), 1):
        face: Data = {"data-face": card_code(card), "role": "img", "aria-label": card_name(card)}
        node = element("div.card.dimmed" if count > liftable > 0 and not part.spread else "div.card", face)
        if count <= liftable:
            pick = {"data-do": "pick", "data-of": position.variant.pile_names[pile], "value": str(count)}
            node = element("button", pick, node)
        shown.append(element("li", None, node))
    caption = [message("pile-caption", rest=len(position.piles[pile]) - len(cards))]
    spread = element("ol.spread", {"tabindex": "0", "aria-label": message("pile-cards")}, *shown)
    lines = [paragraph(line) for line in caption + [message("pile-pick")] * bool(liftable)]
    table.dialogs.open(lambda: Dialog("pile", part.title(pile), element("div.soft", None, *lines), spread))
