import random

import pytest

from harness.reference import history_of, records
from patience.formats.notation import exact_move_text, play_all
from patience.play.history import History
from patience.rules.deals import numbered_deal
from patience.rules.errors import IllegalMoveError, InputError
from patience.rules.position import TURN
from tests.rules.layouts import DOVER, KLONDIKE_3, every_variant, random_game, state


def text(history):
    return " ".join(
        exact_move_text(history.variant, history.move(index)) for index in range(history.length())
    )


def everything(history):
    return state(history.position), history.cursor, history.last_reveal(), history.position.stock_seen


@every_variant
def test_undo_and_redo_restore_everything(variant):
    states = [everything(History(numbered_deal(variant, 3)))]
    for history in random_game(variant, 3, 120):
        states.append(everything(history))
    for expected in reversed(states[:-1]):
        history.undo()
        assert everything(history) == expected
    assert not history.can_undo()
    for expected in states[1:]:
        history.redo()
        assert everything(history) == expected
    assert not history.can_redo()


@every_variant
def test_a_history_with_branches_equals_the_replay_of_its_text(variant):
    chance = random.Random(5)
    history = History(numbered_deal(variant, 5))
    for _ in range(40):
        for _ in range(chance.randrange(30)):
            if moves := history.position.legal_moves():
                history.play(chance.choice(moves))
        history.rewind(max(0, history.cursor - chance.randrange(20)))
        replay = History(history.deal)
        play_all(replay, text(history).split())
        replay.rewind(history.cursor)
        assert everything(replay) == everything(history)
        assert (replay.length(), replay.played()) == (history.length(), history.played())


def test_playing_the_undone_move_keeps_the_rest_and_another_forgets_them():
    history = History(numbered_deal(DOVER, 1))
    play_all(history, ["s", "s", "s"])
    history.rewind(0)
    history.play(TURN)
    assert text(history) == "s s s"
    history.play(history.position.legal_moves()[-1])
    assert (history.length(), history.can_redo()) == (2, False)


def test_an_illegal_move_changes_nothing():
    history = History(numbered_deal(DOVER, 1))
    play_all(history, ["s", "s"])
    history.undo()
    before = everything(history), text(history)
    with pytest.raises(IllegalMoveError):
        history.play((1, 2, 1))
    assert (everything(history), text(history)) == before


@pytest.mark.parametrize(("word", "error"), [("w1-w2", IllegalMoveError), ("nonsense", InputError)])
def test_an_error_names_its_move(word, error):
    history = History(numbered_deal(DOVER, 1))
    with pytest.raises(error, match=f"^move 2, {word}: "):
        play_all(history, ["s", word])
    assert history.cursor == 1


def test_there_may_be_nothing_to_undo_or_redo():
    history = History(numbered_deal(DOVER, 1))
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        history.undo()
    with pytest.raises(IllegalMoveError, match="nothing to redo"):
        history.redo()


def test_a_win_is_final():
    record = next(record for record in records("bristol") if "solution" in record)
    history = history_of(record)
    play_all(history, record["solution"].split())
    assert not history.can_undo()
    with pytest.raises(IllegalMoveError, match="A win is final"):
        history.undo()


def test_only_the_first_pass_shows_new_cards():
    history = History(numbered_deal(KLONDIKE_3, 1))
    play_all(history, ["s"] * 8)
    assert (history.last_reveal(), history.position.stock_seen) == (8, False)
    play_all(history, ["s"] * 3)
    assert (history.last_reveal(), history.position.stock_seen) == (8, True)
    history.rewind(5)
    assert (history.last_reveal(), history.position.stock_seen) == (5, False)


@every_variant
def test_the_last_reveal_is_the_last_move_that_showed_a_card(variant):
    unseen, expected = variant.unseen(numbered_deal(variant, 4).start()), 0
    for history in random_game(variant, 4, 200):
        if variant.unseen(history.position) < unseen:
            unseen, expected = variant.unseen(history.position), history.cursor
        assert history.last_reveal() == expected
