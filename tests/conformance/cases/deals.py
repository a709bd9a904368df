"""A number names its deal for ever. If one of these fails, mend the code: never the expected value."""

from binascii import crc32

from patience.games import variant_named
from patience.rules.cards import card_code
from patience.rules.deals import LAST_DEAL_NUMBER, SplitMix64, numbered_deal

NUMBERS = (1, 2**32 + 1, LAST_DEAL_NUMBER)
# The CRC-32 of `_spelled`, for each of those numbers.
CHECKSUMS = {
    "klondike-1": [428972575, 1369826, 652407705],
    "klondike-3": [428972575, 1369826, 652407705],
    "dover": [3480147888, 926774219, 2785184002],
    "bristol": [1778001976, 1369826, 652407705],
    "lucas": [1763906440, 1094062394, 2743576996],
}


def _spelled(name, number):
    deal = numbered_deal(variant_named(name), number)
    return " ".join([card_code(card) for card in b"".join(deal.tableau) + deal.stock])


def case_the_generator_gives_its_published_outputs():
    generator = SplitMix64(1234567)
    outputs = [generator.next() for _ in range(5)]
    assert outputs == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]
    yield outputs


def case_the_first_deal_card_by_card():
    spelled = _spelled("klondike-1", 1)
    assert spelled == (
        "7D 9C 4D 8H 8D 5S JD 6D 9S JC 5D KD 3C 2D JH 5H 7H 4H 2C AD 6S KC KH TH TS JS "
        "TD 8S QC 4S 6C 7C AS 5C AH KS 6H QS QH QD 9D 3D 3S AC 4C 2H 8C TC 3H 2S 9H 7S"
    )
    yield spelled


def case_numbered_deals_are_pinned():
    for name in sorted(CHECKSUMS):
        deals = [_spelled(name, number) for number in NUMBERS]
        assert [crc32(deal.encode()) for deal in deals] == CHECKSUMS[name], name
        yield deals


def case_freecell_has_microsofts_deals():
    columns = numbered_deal(variant_named("freecell"), 1).tableau
    assert " ".join([card_code(column[0]) for column in columns]) == "JD 2D 9H JC 5D 7H 7C 5H"
    yield _spelled("freecell", 2**31 - 1)
