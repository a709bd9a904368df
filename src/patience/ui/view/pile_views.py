"""What the page needs to draw piles. A face-down card is only ever counted."""

from patience.locales.message import message
from patience.rules.cards import card_code
from patience.rules.position import Position
from patience.ui.output import Data
from patience.ui.view.layout import Layout, is_gone


def layout_view(layout: Layout) -> Data:
    variant, places, button = layout.variant, layout.places, layout.turn_button
    return {
        "cardWidth": layout.card_width,
        "cardHeight": layout.card_height,
        "countHeight": layout.count_height,
        "tray": layout.tray,
        "print": layout.print.name,
        "origin": variant.pile_names[0] if sum(variant.dealt) < len(variant.pack()) else None,
        "turnButton": button and {"x": button[0], "y": button[1]},
        "piles": [
            {"name": variant.pile_names[pile], "x": places[pile][0], "y": places[pile][1]}
            for row in layout.rows
            for pile in row
        ],
    }


def pile_view(position: Position, layout: Layout, pile: int) -> Data:
    part, size = position.variant.parts[pile], len(position.piles[pile])
    face_down = part.face_down(position, pile)
    view = {
        "faceDown": face_down,
        "faceUp": [card_code(card) for card in position.cards(pile)[face_down:]] if face_down < size else [],
        "fan": layout.fan(position, pile),
        "across": pile in layout.across,
        "mark": "" if size else part.mark(position, pile),
        "label": part.summary(position, pile),
        "gone": is_gone(position, pile),
    }
    if part.dims:
        view["dimmed"] = size - face_down - part.liftable(position, pile)
    if part.counted:
        view["count"] = size
        if part.searchable:
            view["countLabel"] = message("view-cards", count=size, pile=part.title(pile))
    return view
