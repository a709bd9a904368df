"""Outside text, whole and spoiled. Both interpreters must give the same values and the same messages."""

import json

from patience.formats.deal_files import read_game, write_game
from patience.formats.links import read_link, write_link
from patience.formats.names import read_deal_number, read_variant
from patience.formats.solvitaire import write_solvitaire
from patience.formats.text.boards import write_board
from patience.formats.text.reading import first_deal, read_text
from patience.games import placement_of, variant_named
from patience.play.history import History
from patience.play.naming import named_history
from patience.rules.deals import Deal, SplitMix64, numbered_deal
from patience.rules.errors import PatienceError
from tests.conformance.sheets import RELEASED

DEBRIS = list(
    '{}[],:"\\/-#% \n\r\t\0\x1b\x1c\x7f019aAsStTfKH.e\xe9\xa0\u017f\u212a\u0663\u2665\ufeff\U0001f600'
)
DEBRIS += ["10", "x2", "Z", "%ff", "%2F", "%E2%99%A5", "finish"]


def outcome(read, source):
    try:
        return [read(source)]
    except PatienceError as error:
        return [type(error).__name__, error.message]


def spoilings(text, count):
    chance = SplitMix64(len(text))
    yield text
    for _ in range(count):
        start = chance.below(len(text) + 1)
        debris = DEBRIS[chance.below(len(DEBRIS))] if chance.below(4) else ""
        yield text[:start] + debris + text[start + (0, 0, 1, 2, 1000)[chance.below(5)] :]


def short_game(name, numbered):
    variant = variant_named(name)
    deal = numbered_deal(variant, 2**53 - 1)
    history = History(deal if numbered else Deal(variant, deal.tableau, deal.stock))
    for _ in range(6):
        history.play(history.position.legal_moves()[-1])
    return history


def file_read(fields):
    return write_game(read_game(fields, variant_named("klondike-3") if "tableau piles" in fields else None))


def link_read(fragment):
    link = read_link(fragment)
    return [link.variant.name, link.deal and write_game(History(link.deal)), link.moves]


def case_names_and_numbers():
    yield [outcome(lambda text: read_variant(text).name, text) for text in spoilings("Klondike 3", 100)]
    yield [outcome(read_deal_number, text) for text in spoilings(" #9,007,199,254,740,991", 100)]


def case_files():
    texts = [write_game(short_game(name, True)) for name in RELEASED]
    texts.append(write_solvitaire(numbered_deal(variant_named("klondike-3"), 1)))
    for whole in texts:
        fields = json.loads(whole)
        assert len(outcome(file_read, fields)) == 1
        fields["stock"] = " ".join(fields["stock"]).replace("H", "\u2665")
        for key in ("game", "stock", "moves"):
            for text in spoilings(fields.get(key, ""), 10):
                changed = dict(fields)
                changed[key] = text
                yield outcome(file_read, changed)


def case_links():
    for name in RELEASED:
        for numbered in (False, True):
            for fragment in spoilings(write_link(short_game(name, numbered), True), 15):
                yield outcome(link_read, fragment)


def case_percent_codes_that_only_micropython_takes_for_text():
    for codes in ("%C0%80", "%ED%A0%80", "%C1%A1", "%F4%90%80%80"):
        yield outcome(link_read, "dover/1" + codes)[0]


def text_read(text):
    reading = read_text(first_deal(text), None)
    return [write_game(History(reading.deal)), reading.moves, reading.notes]


def case_texts():
    board = write_board(numbered_deal(variant_named("freecell"), 1))
    columns = [line.split()[1:] for line in board.split("\n")]
    rows = "\n".join(["  ".join([pile[row] for pile in columns if pile[row:]]) for row in range(7)])
    texts = [board, "Foundations: H-0 C-0\nFreecells: - JD\n" + board.replace("JD", "")]
    texts.append("\uff27ame 1\n 6S      H-0 C-0\n" + rows.replace("6S", "  ") + "\nmoves: 2b 3c")
    for whole in texts:
        assert len(outcome(text_read, whole)) == 1
        for text in spoilings(whole, 8):
            yield outcome(text_read, text)


def case_positions_and_naming():
    for name in RELEASED:
        variant = variant_named(name)
        placement = placement_of(variant)
        history = History(placement.deal(variant.as_seen(placement.dealt).piles))
        if history.position.allows((0, 0, 0)):
            history.play((0, 0, 0))
        for pile, index in history.position.unnamed()[:1]:
            history = named_history(history, pile, index, placement.unplaced(history.position.piles)[-1])
        yield file_read(json.loads(write_game(history)))
        for fragment in spoilings(write_link(history, True), 3):
            yield outcome(link_read, fragment)
