from random import Random

import pytest

from patience.coaching.judging import judge
from patience.coaching.themes import OTHER, theme_advice, theme_title, themes_of
from patience.games import NAMES, variant_named
from patience.locales.english import english
from patience.rules.cards import card_code
from tests.coaching.claims import cards_named, holds
from tests.coaching.played import SAMPLES, mistakes, with_unseen_cards_shuffled
from tests.solver.asking import engine

each_game = pytest.mark.parametrize("name", SAMPLES)


@each_game
def test_each_claim_of_a_reason_holds_in_its_lines_and_names_only_seen_cards(name):
    for history, judgement in mistakes(name):
        fault, seen = judgement.fault, history.variant.as_seen(history.position)
        assert fault.played_line[0] == judgement.move != fault.better
        for sentence in fault.reason["of"]:
            assert holds(sentence, seen, fault.played_line, fault.line), (history.deal.number, history.cursor)
            assert [
                card_code(card) for card in cards_named(sentence).values() if card not in b"".join(seen.piles)
            ] == []
        assert "{" not in english(fault.reason)


@each_game
def test_a_line_goes_no_further_than_the_seen_cards(name):
    for history, judgement in mistakes(name):
        for line in (judgement.fault.line, judgement.fault.played_line):
            position = history.position
            for move in line[:-1]:
                position = position.after(move)
            assert history.variant.unseen(position) == history.variant.unseen(history.position)


@each_game
def test_a_reason_is_the_same_however_the_unseen_cards_lie(name):
    for history, judgement in mistakes(name)[:4]:
        again = engine().run(judge(with_unseen_cards_shuffled(history, Random(1)), judgement.move))
        assert (again.loss, vars(again.fault)) == (judgement.loss, vars(judgement.fault))


def test_four_mistakes_in_five_have_a_theme_that_their_game_allows():
    found = [(name, judgement.fault.theme) for name in SAMPLES for _, judgement in mistakes(name)]
    assert [each for each in found if each[1] not in [*themes_of(variant_named(each[0])), OTHER]] == []
    assert sum(theme != OTHER for _, theme in found) >= 0.8 * len(found)


def test_every_theme_of_every_game_has_its_words():
    for theme in {theme for name in NAMES for theme in themes_of(variant_named(name))}:
        assert english(theme_title(theme)) != english(theme_advice(theme))
