import random
import re

import pytest

from patience.formats.link_codes import pack_moves, unpack_moves
from patience.formats.links import LONGEST_LINK, read_link, write_link
from patience.formats.notation import play_all
from patience.play.history import History
from patience.rules.cards import DECK
from patience.rules.deals import numbered_deal
from patience.rules.errors import InputError, PatienceError
from patience.rules.part import Part
from patience.rules.position import FINISH, TURN, Variant
from tests.formats.samples import (
    DOVER,
    FREECELL,
    KLONDIKE_1,
    LUCAS,
    PYRAMID,
    VARIANTS,
    essence,
    random_game,
    spoiled,
)


def opened(fragment):
    link = read_link(fragment)
    history = History(link.deal or numbered_deal(link.variant, 1))
    play_all(history, link.moves)
    return history


def test_a_link_may_name_only_the_game():
    link = read_link("dover")
    assert (link.variant, link.deal, link.moves) == (DOVER, None, [])


@pytest.mark.parametrize("fragment", ["dover/12345", "Dover/12345/", "dover%2F%2312%2C345", "dover/12345)."])
def test_a_link_survives_a_chat_program(fragment):
    link = read_link(fragment)
    assert (link.variant, link.deal.number, link.moves) == (DOVER, 12345, [])


def test_the_spelling_of_moves_never_changes():
    assert pack_moves(LUCAS, [TURN, (1, 22, 1), (10, 2, 1), FINISH]) == "4-abwkcz"
    assert read_link("lucas/1/4-abwkcz").moves == ["s", "w1-t13", "t1-f1", "finish"]


@pytest.mark.parametrize(
    ("variant", "moves", "packed", "words"),
    [
        (FREECELL, [(8, 0, 1), (0, 9, 1), (8, 9, 12)], "3-iAAj12ij", ["t1-c1", "c1-t2", "t1-t2x12"]),
        (PYRAMID, [(0, 24, 1), TURN, (25, 30, 1)], "3-AyaBG", ["s-p22", "s", "p23-p28"]),
    ],
)
def test_the_first_pile_later_piles_and_counts_keep_their_spelling(variant, moves, packed, words):
    assert (pack_moves(variant, moves), unpack_moves(variant, packed)) == (packed, words)


def test_there_may_be_any_number_of_piles():
    variant = Variant(KLONDIKE_1.sheet, [Part(200)], ())
    assert pack_moves(variant, [(48, 49, 1), (99, 0, 1)]) == "2-YZAZZbA"
    packed = pack_moves(variant, [(pile, 199 - pile, 1) for pile in range(200)])
    assert unpack_moves(variant, packed) == [f"{pile + 1}-{200 - pile}" for pile in range(200)]


def test_the_spelling_of_cards_never_changes():
    deal = read_link("klondike-1/cards-ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz").deal
    assert (deal.number, b"".join(deal.tableau) + deal.stock) == (None, DECK)


@pytest.mark.parametrize("moves", ["s,W1-t3", "s%20w1-t3", "s+w1-t3"])
def test_moves_may_be_typed_in_notation(moves):
    assert read_link("dover/1/" + moves).moves == ["s", "w1-t3"]


@pytest.mark.parametrize("variant", VARIANTS, ids=lambda variant: variant.name)
def test_games_round_trip(variant):
    for seed in range(20):
        game = random_game(variant, seed, numbered=seed % 2)
        fragment = write_link(game, with_moves=True)
        assert re.fullmatch("[A-Za-z0-9/-]*[A-Za-z0-9]", fragment)
        assert essence(opened(fragment)) == essence(game)
        assert essence(opened(write_link(game, with_moves=False))) == essence(History(game.deal))


@pytest.mark.parametrize("variant", [LUCAS, FREECELL, PYRAMID], ids=lambda variant: variant.name)
def test_a_link_cut_within_its_cards_or_moves_is_refused(variant):
    fragment = write_link(random_game(variant, 5, numbered=False), with_moves=True)
    between = fragment.rindex("/")
    for end in [*range(len(f"{variant.name}/cards-"), between), *range(between + 2, len(fragment))]:
        with pytest.raises(InputError, match="damaged or cut short"):
            read_link(fragment[:end])


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("dovr/1", 'There is no game "dovr"'),
        ("dover/1/%ff", "spell no text"),
        ("freecell/1/1-2a", "move 1 names no pile"),
        ("pyramid/1/1-AZb", "move 1 names no pile"),
        ("dover/x", '"x" is not a deal number'),
        ("dover/1/1-a/b", "too many parts"),
        ("dover/%1", "a % stands without its two digits"),
        ("bristol/1/2-aby", "move 2 names no pile of Bristol"),
        ("klondike-1/cards-" + "A" * 52, "AC appears 52 times"),
        ("dover/1/20001-" + "a" * 20001, "too many moves"),
        ("x" * (LONGEST_LINK + 1), "too long"),
    ],
    ids=range(11),
)
def test_a_broken_link_names_the_cause(fragment, cause):
    with pytest.raises(InputError, match=cause):
        read_link(fragment)


def test_a_spoiled_link_round_trips_or_gets_a_printable_message():
    chance = random.Random(4)
    fragments = [write_link(random_game(KLONDIKE_1, seed, numbered=seed % 2), seed > 1) for seed in range(4)]
    messages = []
    for _ in range(2000):
        try:
            game = opened(spoiled(chance.choice(fragments), chance))
        except PatienceError as error:
            messages.append(str(error))
        else:
            assert essence(opened(write_link(game, with_moves=True))) == essence(game)
    assert 1000 < len(messages) < 1900
    assert [message for message in messages if not re.fullmatch("[ -~]{10,300}", message)] == []
