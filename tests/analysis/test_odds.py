from random import Random

import patience
from harness.wayward import hurry, wander
from patience.analysis.dead_ends import is_stuck
from patience.analysis.hints import self_play
from patience.analysis.jobs import completed
from patience.analysis.odds import odds, odds_at
from patience.games import variant_named
from patience.play.history import History
from patience.rules.cards import FACE_DOWN
from patience.rules.deals import numbered_deal
from patience.rules.position import TURN
from tests.solver.asking import engine, fresh_engine
from tests.solver.games import every_variant, relative


def with_unseen_cards_shuffled(position, random):
    seen = position.variant.as_seen(position)
    piles = [bytearray(cards) for cards in position.piles]
    places = [
        (pile, index)
        for pile, cards in enumerate(piles)
        for index, card in enumerate(cards)
        if seen.piles[pile][index] != card
    ]
    faces = [piles[pile][index] % FACE_DOWN for pile, index in places]
    random.shuffle(faces)
    for (pile, index), face in zip(places, faces, strict=True):
        piles[pile][index] += face - piles[pile][index] % FACE_DOWN
    return position.changed(list(map(bytes, piles)), moves=0)


@every_variant
def test_the_odds_are_the_same_however_the_unseen_cards_lie(variant):
    other_engine = fresh_engine()
    for number in range(1, 9):
        history = History(numbered_deal(variant, number))
        (hurry if number % 2 else wander)(history, Random(number), (number - 1) ** 2)
        position = history.position
        twin = with_unseen_cards_shuffled(position, Random(number))
        assert twin.key() != position.key() or variant.unseen(position) < 6
        found = engine().run(odds(history))
        assert vars(other_engine.run(odds_at(twin))) == vars(found)
        assert set(found.moves) == set(position.legal_moves())
        assert all(0 <= chance <= 1 for chance in [found.chance, *found.moves.values()])


@every_variant
def test_certain_and_hopeless_are_said_only_of_games_that_end_so(variant):
    history = History(numbered_deal(variant, 3))
    chances = set()
    for index, move in enumerate(engine().run(self_play(history))):
        if index % 12 == 0:
            chances.add(engine().run(odds(history)).chance)
        before = history.position
        history.play(move)
    won = history.position.won()
    assert float(not won) not in chances
    if won:
        assert vars(completed(odds(history))) == {"chance": 1, "moves": {}}
        last = engine().run(odds_at(before))
        assert last.chance == last.moves[move] == 1


def test_a_game_that_is_not_calibrated_has_no_odds():
    variant = relative("build=colour")
    assert completed(odds(History(numbered_deal(variant, 1)))) is None


def test_a_way_on_that_takes_many_cards_back_from_the_foundations_counts():
    game = patience.Game.from_link(
        "#klondike-1/2/168-aaaaabcaabgciicabdaabdaaaaaaaaaaaaaaaabdaaaabklkaabmkmjkjfkljgkjaabgaaaaaaaaabfkff"
        "mimmgmiaaaaaabmbkaaabmabihighgfifahgaacggcaaaaafiifaaaaacggcagmcmmcfiifaaaaaaafiifaabhghaamkaabgmgme"
        "keaaabekmkekfielfeiflielfkegkgflelfljlhljabeabjaabeaablelaabjij"
    )
    assert min(patience.odds(game).moves.values()) > 0.9


def pauses_and_outcome(job):
    """In the page, each pause of a job waits for a timer."""
    pauses, reply = 0, None
    try:
        while True:
            request = job.send(reply)
            pauses += request is None
            reply = request and engine().ask(request)
    except StopIteration as stop:
        return pauses, stop.value


def test_a_distant_way_on_is_not_sought_again_by_the_slow_proof():
    for number in range(1, 9):
        position = numbered_deal(variant_named("spider-4"), number).start()
        while position.allows(TURN):
            position = position.after(TURN)
        pauses, found = pauses_and_outcome(odds_at(position))
        assert (found.chance == 0) == is_stuck(position)
        assert found.chance == 0 or pauses < 30
