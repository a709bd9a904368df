import json
from contextlib import suppress
from random import Random

import pytest

import patience
from benchmarks.wayward import hurry
from patience.analysis.commentary import chance_words, summary
from patience.analysis.hints import self_play
from patience.analysis.review import Judgement, Review, judge, mark_of
from patience.formats.notation import parse_move
from patience.games import variant_named
from patience.locales.english import english
from patience.locales.message import sentences
from patience.play.history import History
from patience.rules.cards import FACE_DOWN
from patience.rules.deals import Deal, numbered_deal
from patience.rules.position import TURN
from patience.tools.game import history_of
from tests.analysis.blunders import blundered_game
from tests.solver.asking import engine
from tests.solver.games import every_solved_variant
from tests.tools.running import json_lines, run


def reviewed(history):
    review = Review(history)
    assert engine().run(review.analyse())
    return review


def findings(review):
    moves = [
        (each.loss, review.kind_at(index), each.better and (each.better.move, each.better.reason))
        for index, each in enumerate(review.judged)
    ]
    return review.chances, moves


def with_unseen_cards_shuffled(history, random):
    """The same moves on a deal in which only the cards that they never showed lie otherwise."""
    deal, position = history.deal, history.position
    seen = history.variant.as_seen(position)
    unseen = [
        card % FACE_DOWN
        for cards, shown in zip(position.piles, seen.piles, strict=True)
        for card, known in zip(cards, shown, strict=True)
        if card != known
    ]
    dealt = [card % FACE_DOWN for card in b"".join(deal.tableau) + deal.stock]
    # With two decks, a card's face does not say which of its places it has.
    unseen = [card for card in unseen if dealt.count(card) == unseen.count(card)]
    faces = random.sample(unseen, len(unseen))

    def shuffled(cards):
        return bytes(
            card - card % FACE_DOWN + faces.pop() if card % FACE_DOWN in unseen else card for card in cards
        )

    twin = History(Deal(deal.variant, tuple(map(shuffled, deal.tableau)), shuffled(deal.stock)))
    for move in history.played():
        twin.play(move)
    return twin


@pytest.mark.parametrize(
    ("loss", "mark"),
    [
        (0, None),
        (0.0499, None),
        (0.05, "inaccuracy"),
        (0.0999, "inaccuracy"),
        (0.1, "mistake"),
        (0.15, "blunder"),
    ],
)
def test_the_marks_begin_at_five_ten_and_fifteen_points(loss, mark):
    assert mark_of(loss) == mark
    assert Judgement(TURN, 0.35, [0.35 - loss], None).mark == mark


def test_a_move_as_good_as_the_hint_costs_nothing():
    assert Judgement(TURN, 0.45, [0.5], None).loss == 0


@pytest.mark.parametrize("afters", [[0.3, 0.48], [0.48, 0.3]])
def test_a_move_is_marked_only_if_both_looks_at_it_agree(afters):
    assert Judgement(TURN, 0.5, afters, None).loss == 0.02


@pytest.mark.parametrize("name", ["klondike-3", "spider-2"])
def test_a_move_that_shows_no_card_ends_at_the_chance_that_the_next_begins_with(name):
    history = History(numbered_deal(variant_named(name), 2))
    hurry(history, Random(2), 30)
    review, unseen = reviewed(history), [history.variant.unseen(history.position_at(at)) for at in range(31)]
    quiet = [index for index in range(30) if unseen[index] == unseen[index + 1]]
    assert quiet
    assert [review.judged[index].after for index in quiet] == [review.chances[index + 1] for index in quiet]


@every_solved_variant
def test_marks_are_the_same_however_the_unseen_cards_lie(variant):
    for number in (1, 2):
        history = History(numbered_deal(variant, number))
        hurry(history, Random(number), 8 * number)
        twin = with_unseen_cards_shuffled(history, Random(number))
        assert (
            twin.position.key() != history.position.key()
            or variant.decks > 1
            or variant.unseen(twin.position) < 6
        )
        assert findings(reviewed(twin)) == findings(reviewed(history))


@pytest.mark.parametrize("name", ["klondike-3", "bristol"])
def test_a_game_played_by_hints_gives_nothing_away_and_a_proved_loss_is_final(name):
    history = History(numbered_deal(variant_named(name), 7))
    for move in engine().run(self_play(history)):
        history.play(move)
    review = reviewed(history)
    assert {(each.loss, each.mark) for each in review.judged} == {(0, None)}
    assert "Your moves gave nothing away" in english(sentences(summary(review)))
    assert 0 not in review.chances or not any(review.chances[review.chances.index(0) :])


def test_luck_is_only_ever_a_card_that_turned_up():
    lucky = 0
    for number in range(1, 4):
        history = History(numbered_deal(variant_named("klondike-3"), number))
        hurry(history, Random(number), 25)
        review, unseen = reviewed(history), history.variant.unseen
        for index in filter(review.luck_at, range(review.length)):
            lucky += 1
            assert unseen(history.position_at(index + 1)) < unseen(history.position_at(index))
    assert lucky


def test_results_arrive_move_by_move_and_an_interrupted_review_goes_on():
    history = History(numbered_deal(variant_named("bristol"), 3))
    hurry(history, Random(1), 12)
    review, arrived, reply = Review(history), [], None
    job = review.analyse(lambda index, _: arrived.append(index))
    while len(arrived) < 5:
        request = job.send(reply)
        reply = request and engine().ask(request)
    assert (len(review.chances), review.is_complete()) == (len(arrived) + 1, False)
    assert engine().run(review.analyse(lambda index, _: arrived.append(index)))
    assert (arrived, findings(review)) == (list(range(history.cursor)), findings(reviewed(history)))


def test_finish_is_one_move_that_costs_nothing():
    game = patience.Game("bristol", 3)
    game.play([*patience.solve(game).moves[:-3], "finish"])
    review = patience.review(game)
    assert review.moves[-1] == patience.ReviewedMove("finish", 0, None, None)
    assert (review.chances[-1], review.lost_at) == (1, None)


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0, "zero"),
        (0.0001, "under 5%"),
        (0.474, "about 45%"),
        (0.476, "about 50%"),
        (0.9999, "over 95%"),
        (1, "certain"),
    ],
)
def test_a_chance_has_no_more_digits_than_it_deserves(chance, words):
    assert english(chance_words(chance)) == words


@pytest.fixture
def lost(tmp_path):
    number, moves, *_ = blundered_game()
    game = patience.Game("bristol", number)
    game.play(moves)
    (tmp_path / "lost.json").write_text(game.to_json())
    return game, tmp_path / "lost.json"


def test_the_review_adds_up_and_names_the_move_that_lost(lost):
    game, file = lost
    (found,) = json_lines(run("review", file, "--json").stdout)
    chances, moves = found["chances"], found["moves"]
    assert list(found) == ["chances", "moves", "luck", "lost_at"]
    assert ([move["move"] for move in moves], len(chances), chances[-1]) == (game.moves, len(moves) + 1, 0)
    assert chances[-1] - chances[0] == pytest.approx(found["luck"] - sum(move["loss"] for move in moves))
    assert all(move["mark"] == mark_of(move["loss"]) for move in moves)
    assert all(bool(move["better"]) == bool(move["mark"]) for move in moves)
    again = patience.Game("bristol", game.number)
    again.play(game.moves[: found["lost_at"] - 1])
    assert patience.solve(again).verdict == "winnable"
    again.play(game.moves[found["lost_at"] - 1])
    assert patience.solve(again).verdict == "unwinnable"


def test_the_review_in_words_has_a_graph_and_the_better_move(lost):
    words = run("review", lost[1]).stdout
    assert all(part in words for part in ["100% |", "B blunder", "Better: ", "Seeing the hidden cards: "])


def test_the_odds_of_a_deal_and_of_a_dead_end(lost, tmp_path):
    game = patience.Game("klondike-3", 7)
    (tmp_path / "dealt.json").write_text(game.to_json())
    (found,) = json_lines(run("odds", tmp_path / "dealt.json", "--json").stdout)
    assert (found, sorted(found["moves"])) == (vars(patience.odds(game)), sorted(game.legal_moves()))
    assert 0 < found["chance"] < 1
    assert "Chance of winning: zero." in run("odds", lost[1]).stdout


def test_a_move_that_turns_up_a_card_yet_to_be_named_is_judged():
    piles = {"f1": "KS", "f2": "KH", "f3": "9D", "f4": "8C", "t1": "KD", "t2": "?? 9C", "t3": "?? ?? TD"}
    given = {"game": "klondike-1", "piles": piles | {"s": "?? ?? ??"}}
    history = history_of(patience.Game.from_json(json.dumps(given)))
    assert engine().run(judge(history, parse_move(history.position, "t2-f"))).loss == 0


def test_a_long_ending_with_no_way_on_is_not_searched_through_at_every_move():
    history = History(numbered_deal(variant_named("spider-2"), 18))
    hurry(history, Random(18), 200)
    job, reply, pauses = (review := Review(history)).analyse(), None, 0
    with suppress(StopIteration):
        while True:
            request = job.send(reply)
            reply = request and engine().ask(request)
            pauses += request is None  # A search in Python pauses at each position.
    assert pauses < 10 * history.cursor
    assert max(review.chances[-50:]) < 0.01
    assert review.chances[-1] == 0
