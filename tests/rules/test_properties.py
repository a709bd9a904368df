"""What holds in every position, checked along seeded random games."""

from collections import Counter

import pytest

from patience.formats.notation import exact_move_text, move_text, parse_move
from patience.locales.english import english
from patience.rules.cards import FACE_DOWN, UNKNOWN_CARD
from patience.rules.errors import IllegalMoveError
from tests.rules.layouts import VARIANTS, every_move, every_variant, random_game, state


def positions(variant, games=6, length=200):
    return [
        history.position for seed in range(1, games + 1) for history in random_game(variant, seed, length)
    ]


def cards_of(position):
    return Counter(card % FACE_DOWN for card in b"".join(position.piles))


@every_variant
def test_no_card_is_lost_or_doubled(variant):
    counts = [cards_of(position) for position in positions(variant)]
    assert counts[0].total() == 52 * variant.decks
    assert all(count == counts[0] for count in counts)


@every_variant
def test_no_card_that_can_be_lifted_is_face_down(variant):
    for position in positions(variant):
        assert all(
            position.top(pile) < FACE_DOWN for pile in range(len(position.piles)) if position.liftable(pile)
        )


def test_no_cycle_raises_the_score():
    cycling = set()
    for variant in VARIANTS:
        for seed in range(1, 9):
            scores = {}
            for history in random_game(variant, seed, 300):
                position = history.position
                if position.key() in scores:
                    cycling.add(variant)
                    assert position.score <= scores[position.key()]
                scores[position.key()] = position.score
    assert cycling >= set(VARIANTS[:6])


@every_variant
def test_a_move_is_listed_or_else_refused_with_a_reason(variant):
    for position in positions(variant)[::25]:
        before = state(position)
        accepted = set()
        for move in every_move(position):
            if position.allows(move):
                assert position.after(move).count == position.count + 1
                part = variant.parts[move[1]]
                accepted.add(
                    variant.move_to_part(position, move[0], part)
                    if move[2] and part.interchangeable
                    else move
                )
            else:
                with pytest.raises(IllegalMoveError, match=r"^\w"):
                    position.after(move)
        assert position.legal_moves() == sorted(accepted)
        assert state(position) == before


@every_variant
def test_both_spellings_of_a_move_read_back(variant):
    for position in positions(variant)[::5]:
        for move in position.legal_moves():
            assert parse_move(position, move_text(position, move)) == move
            assert parse_move(position, exact_move_text(variant, move)) == move


@every_variant
def test_what_is_seen_only_grows_and_settles_the_moves_and_the_words(variant):
    for position in positions(variant)[::7]:
        seen = variant.as_seen(position)
        assert cards_of(seen)[UNKNOWN_CARD] == variant.unseen(position)
        assert seen.legal_moves() == position.legal_moves()
        for pile, part in enumerate(variant.parts):
            assert english(part.summary(seen, pile, True)) == english(part.summary(position, pile, True))
        for move in position.legal_moves():
            after = position.after(move)
            assert variant.unseen(after) <= variant.unseen(position)
            assert english(variant.directions(seen, move)) == english(variant.directions(position, move))
            assert all(english(words) for words in variant.report(position, move, after))
