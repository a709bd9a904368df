"""Text that is typed or pasted while a position is set up: a few cards, or a whole board, file or link."""

from patience.formats.deal_files import read_deal
from patience.formats.links import read_link
from patience.formats.reading import Reading, check_is_for
from patience.formats.text.reading import first_deal, read_text
from patience.locales.message import message
from patience.rules.errors import InputError
from patience.rules.position import Variant


def read_pasted(text: str, value: object, variant: Variant, pile: int) -> Reading | None:
    """None for a few cards, which go one by one from the `pile` on. `value` is the text as JSON, if it is."""
    if value is not None:
        return read_deal(value, variant)
    if text.strip()[:1] == "{":
        raise InputError(message("json-damaged"))
    if "/" in text and "\n" not in text.strip():
        link = read_link(text.strip().split("#")[-1])
        check_is_for(link.variant, variant)
        if link.deal is None:
            raise InputError(message("setup-link-unfit", game=variant.title))
        return Reading(link.deal, link.moves, link.notes)
    found = first_deal(text)
    lines = [line for line in found.lines if not line.is_blank()]
    if found.line or len(lines) != 1 or lines[0].label is not None:
        return read_text(found, variant)
    # So many cards are a table, whose order one line does not give. Its last card may go without saying.
    is_table = lines[0].card_count >= sum(variant.dealt) - 1 and not variant.parts[pile].top_first
    return read_text(found, variant) if is_table else None
