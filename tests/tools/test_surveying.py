import json

import pytest

import patience
from patience import Survey
from tests.tools.running import json_lines, run


def survey(deals, **options):
    return patience.survey("klondike-3", deals, **{"positions": 20_000, "jobs": 1, **options})


def numbers_in(path):
    return [record["number"] for record in json_lines(path.read_text())]


def test_the_interval_is_wilsons_with_unknowns_counted_both_ways():

    assert Survey("dover", 1, 81, 182, 0).interval == pytest.approx((0.2553, 0.3662), abs=5e-5)
    assert Survey("dover", 1, 0, 20, 0).interval == pytest.approx((0, 0.1611), abs=5e-5)
    assert Survey("dover", 1, 81, 0, 182).interval == pytest.approx((0.2553, 1), abs=5e-5)


def test_it_counts_the_verdicts_of_its_range_with_any_number_of_jobs():
    verdicts = [
        patience.solve(patience.Game("klondike-3", n), positions=20_000).verdict for n in range(5, 25)
    ]
    expected = Survey("klondike-3", 5, *map(verdicts.count, ["winnable", "unwinnable", "unknown"]))
    assert expected.winnable > 0
    assert survey(20, first=5) == survey(20, first=5, jobs=2) == expected


def test_it_resumes_after_ctrl_c_and_a_torn_line(tmp_path):
    out = tmp_path / "out.jsonl"

    def interrupt(so_far):
        if so_far.deals == 4:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        survey(8, out=out, progress=interrupt)
    assert numbers_in(out) == [1, 2, 3, 4]
    out.write_bytes(out.read_bytes()[:-20])
    counts = []
    assert survey(8, out=out, progress=lambda so_far: counts.append(so_far.deals)) == survey(8)
    assert (counts, numbers_in(out)) == ([3, 4, 5, 6, 7, 8], [1, 2, 3, 4, 5, 6, 7, 8])


def test_overlapping_ranges_and_other_games_can_be_joined(tmp_path):
    parts = [tmp_path / name for name in "abc"]
    survey(5, first=4, out=parts[0])
    survey(5, out=parts[1])
    patience.survey("klondike-1", 9, positions=1, jobs=1, out=parts[2])
    joined = tmp_path / "joined"
    joined.write_text("".join(part.read_text() for part in parts).rstrip())
    assert survey(9, out=joined) == survey(9)
    assert numbers_in(joined)[18:] == [9, 9]


def test_unknown_deals_are_tried_again_only_with_a_higher_limit(tmp_path):
    out = tmp_path / "out.jsonl"
    unknown = survey(4, positions=1, out=out).unknown
    assert survey(4, positions=1, out=out).unknown == unknown > 0
    assert len(numbers_in(out)) == 4
    assert survey(4, out=out) == survey(4) == survey(4, positions=1, out=out)
    assert len(numbers_in(out)) == 4 + unknown


@pytest.mark.parametrize(
    "text", ["my notes", "my notes\n", patience.Game("dover", 1).to_json(), '{"game": "x"}']
)
def test_another_kind_of_file_is_left_alone(tmp_path, text):
    out = tmp_path / "notes"
    out.write_text(text)
    with pytest.raises(patience.InputError, match="line 1: This is not a survey's result"):
        survey(1, out=out)
    assert out.read_text() == text


def test_contradictory_results_are_refused(tmp_path):
    out = tmp_path / "out.jsonl"
    survey(1, out=out)
    record = json.loads(out.read_text())
    out.write_text(
        "\n".join(json.dumps({**record, "verdict": verdict}) for verdict in ["winnable", "unwinnable"])
    )
    with pytest.raises(patience.InputError, match="deal 1 both winnable and unwinnable"):
        survey(1, out=out)


def test_the_command_reports_in_json_or_words_with_progress_apart():
    arguments = [
        "survey",
        "klondike-3",
        "--deals",
        6,
        "--first",
        "#1,000",
        "--positions",
        20_000,
        "--jobs",
        1,
    ]
    expected = survey(6, first=1000)
    result = run(*arguments, "--json")
    assert json.loads(result.stdout) == {
        "game": "klondike-3",
        "first": 1000,
        "deals": 6,
        "winnable": expected.winnable,
        "unwinnable": expected.unwinnable,
        "unknown": expected.unknown,
        "low": expected.interval[0],
        "high": expected.interval[1],
    }
    assert "0 of 6 deals" in result.stderr
    assert run(*arguments).stdout.startswith("Klondike, draw 3, deals 1000 to 1005\n")


def test_a_short_last_write_is_noticed(tmp_path):
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    patience.survey("bristol", 1, jobs=1)  # So that nothing but the log is written under the limit.
    resource.setrlimit(resource.RLIMIT_FSIZE, (50, before[1]))
    try:
        with pytest.raises(patience.InputError, match=r"Cannot write .*as large as this system allows"):
            patience.survey("bristol", 1, jobs=1, out=tmp_path / "log")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
