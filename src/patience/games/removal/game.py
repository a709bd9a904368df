"""Each game of removal, from its sheet."""

from patience.games.removal.neighbours import Neighbours
from patience.games.removal.pairing import Pairing
from patience.games.removal.tableaux import Columns, peaks
from patience.rules.cards import ACE, card_of
from patience.rules.position import Variant
from patience.rules.sheet import Sheet


def game_of(sheet: Sheet) -> Variant:
    name = sheet.listing.name
    if name == "pyramid":
        return Pairing(sheet, peaks(1, 7), passes=sheet.number("passes"))
    if name == "tripeaks":
        return Neighbours(sheet, peaks(3, 4, face_down=True), wraps=True)
    if name == "golf":
        return Neighbours(sheet, Columns(7, 5), wraps=sheet.values["wrap"] == "yes")
    return Neighbours(sheet, Columns(17, 3), wraps=True, first_card=card_of(ACE, "S"))
