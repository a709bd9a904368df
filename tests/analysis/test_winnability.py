from patience.analysis.jobs import completed
from patience.analysis.protocol import UNWINNABLE, WINNABLE, Limits
from patience.analysis.solving import solve, wins
from patience.analysis.winnability import KnownLines, verdict, way_back
from patience.play.history import History
from patience.rules.deals import numbered_deal
from tests.rules.layouts import random_game
from tests.solver.asking import engine
from tests.solver.games import KLONDIKE_3


def solved(position):
    return engine().run(solve(position, Limits(positions=100_000)))


def test_a_player_on_the_dealt_line_needs_no_search():
    history = History(numbered_deal(KLONDIKE_3, 2))
    line = solved(history.position).line
    known = KnownLines(history.position, line)
    for move in line[:20]:
        history.play(move)
    assert completed(verdict(history.position, known)) == WINNABLE
    assert wins(history.position, known.win_from(history.position))


def test_a_dealt_line_that_does_not_win_is_ignored():
    start = numbered_deal(KLONDIKE_3, 2).start()
    line = solved(start).line
    for damaged in (None, line[:-1], line[1:], [(99, 1, 1)], [*line, line[-1]]):
        assert KnownLines(start, damaged).win_from(start) is None


def test_the_way_back_is_to_the_last_winnable_position():
    games = [list(random_game(KLONDIKE_3, seed, 150))[-1] for seed in range(1, 13)]
    ways = [(game, engine().run(way_back(game, KnownLines(game.deal.start(), None)))) for game in games]
    spoilt = [(game, way.cursor) for game, way in ways if way.proved and way.cursor is not None]
    assert spoilt
    for game, cursor in spoilt:
        assert [solved(game.position_at(cursor + step)).verdict for step in (0, 1)] == [WINNABLE, UNWINNABLE]
