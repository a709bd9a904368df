"""The rules of the statistics."""

from patience.play.clock import Clock
from tests.storage.device import Device, solved_deal


def test_an_untouched_deal_counts_for_nothing():
    device = Device()
    device.win()
    device.deal()
    device.deal()
    assert device.figures() == (1, 1, 1, 1)


def test_a_game_counts_from_its_first_move_even_if_that_is_undone():
    device = Device()
    device.deal()
    device.play("s")
    assert device.figures() == (1, 0, 0, 0)
    device.attempt.history.undo()
    device.save()
    later = device.reopened()
    assert later.figures() == (1, 0, 0, 0)
    later.deal()
    assert (later.figures(), later.records.statistics("klondike-1").recent) == ((1, 0, 0, 0), ["lost"])


def test_leaving_a_started_game_ends_the_streak_in_the_same_write():
    device = Device()
    device.win()
    device.win()
    device.deal()
    device.play("s")
    assert device.figures() == (3, 2, 2, 2)
    device.storage.writes.clear()
    device.deal()
    assert len(device.storage.writes) == 1
    assert device.figures() == (3, 2, 0, 2)


def test_variants_do_not_touch_each_other():
    device = Device()
    device.win()
    device.deal()
    device.play("s")
    device.lose("klondike-3")
    device.win("dover")
    assert [device.figures(variant) for variant in ("klondike-1", "klondike-3", "dover", "bristol")] == [
        (2, 1, 1, 1),
        (1, 0, 0, 0),
        (1, 1, 1, 1),
        (0, 0, 0, 0),
    ]


def test_a_win_is_one_write_and_counts_once():
    device = Device()
    device.deal()
    device.storage.writes.clear()
    assert device.advance(ms=61_000) == ["time", "score", "streak"]
    assert len(device.storage.writes) == 1
    device.wait(5000)
    assert device.save() == []
    device.records.save_clock(device.attempt, device.tick)
    later = device.reopened()
    assert later.load().new_records == ["time", "score", "streak"]
    assert later.attempt.clock.elapsed(0) == 61_000
    assert later.save() == []
    later.deal()
    assert later.figures() == (1, 1, 1, 1)


def test_a_record_must_be_beaten_not_matched():
    device = Device()
    device.deal(clock=Clock(60_000))
    device.play("s " * 25 + " ".join(solved_deal("klondike-1")[1]))  # The extra pass costs 20 points.
    device.lose()
    assert device.win(ms=60_000) == ["score"]
    score = device.attempt.history.position.score
    device.lose()
    assert device.win(ms=60_000) == []
    assert device.win(ms=59_999) == ["time", "streak"]
    statistics = device.records.statistics("klondike-1")
    assert (statistics.best_time, statistics.best_score) == (59_999, score)


def test_an_assisted_win_extends_the_streak_but_sets_no_time_or_score():
    device = Device()
    assert device.win(ms=1000, assisted=True) == ["streak"]
    statistics = device.records.statistics("klondike-1")
    assert (statistics.best_time, statistics.best_score, statistics.recent) == (None, None, ["assisted"])
    assert device.figures() == (1, 1, 1, 1)


def test_practice_changes_no_statistic_and_no_game_in_progress():
    device = Device()
    device.win()
    mine = device.deal()
    device.play("s")
    device.deal(practice=True)
    device.play("s")
    assert device.win(practice=True, daily="2027-01-01") == []
    assert device.figures() == (2, 1, 1, 1)
    assert device.records.days_won("klondike-1") == set()
    assert device.reopened().load().identity == mine.identity


def test_recent_results_are_the_last_twenty_and_chunks_hold_them_all():
    device = Device()
    for _ in range(119):
        device.lose()
    device.win()
    assert device.records.statistics("klondike-1").recent == ["lost"] * 19 + ["won"]
    assert len(device.result_lines()) == 120
    assert len([key for key in device.storage.texts if "/results/" in key]) == 3


def test_the_calendar_has_the_days_won():
    device = Device()
    device.win(daily="2027-01-01")
    device.lose(daily="2027-01-02")
    device.win(daily="2027-01-03", assisted=True)
    device.win("dover", daily="2027-01-04")
    assert device.reopened().records.days_won("klondike-1") == {"2027-01-01", "2027-01-03"}


def test_resetting_forgets_every_result_and_day():
    device = Device()
    device.win("dover")
    device.win(daily="2027-01-01")
    device.records.reset_statistics()
    device.save()
    assert (device.figures(), device.figures("dover")) == ((0, 0, 0, 0), (0, 0, 0, 0))
    assert device.records.days_won("klondike-1") == set()
    assert device.reopened().figures("dover") == (0, 0, 0, 0)


def test_after_a_reset_the_game_in_progress_counts_from_its_next_move():
    device = Device()
    device.deal()
    device.advance(2)
    device.records.reset_statistics()
    device.save()
    left = device.reopened()
    left.load()
    left.deal()
    assert device.figures() == left.figures() == (0, 0, 0, 0)
    device.advance(1)
    assert device.figures() == (1, 0, 0, 0)
