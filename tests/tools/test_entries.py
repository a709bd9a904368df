import itertools
import json
import random
from collections import namedtuple

import pytest

from patience.rules.errors import InputError
from patience.tools import entries
from patience.tools.entries import LARGEST_DEAL
from patience.tools.reading import _parsed
from tests.formats.samples import spoiled

DEAL = {"game": "\u2665\U0001f600", "tableau": [["KC", "6S"], []], "notes": [{"n": 12}]}
LINE = json.dumps(DEAL, ensure_ascii=False)
PRETTY = json.dumps(DEAL, indent=2)


Parsed = namedtuple("Parsed", "line value fault")


def read_entries(chunks):
    for entry in entries.read_entries(chunks):
        try:
            yield Parsed(entry.line, entry.is_whole_file or _parsed(entry.written, entry.line), "")
        except InputError as error:
            yield Parsed(entry.line, None, str(error))


def chunks_of(data):
    return [data[start : start + 16384] for start in range(0, len(data), 16384)]


def outline(text):
    """Each entry's line, and whether it is the deal."""
    return [(entry.line, entry.value == DEAL) for entry in read_entries(chunks_of(text.encode()))]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{LINE}\n\n{LINE}", [1, 3]),
        (f"{LINE}{LINE}", [1, 1]),
        (f"\ufeff{LINE}\r\n\ufeff{LINE}\r\n", [1, 2]),
        (f"{PRETTY}\n{PRETTY}\n", [1, 16]),
        (f"[{LINE},{LINE}]", [1, 1]),
        (json.dumps([DEAL, DEAL], indent=0), [2, 17]),
    ],
    ids=range(6),
)
def test_deals_are_found_in_any_layout(text, lines):
    assert outline(text) == [(line, True) for line in lines]


def test_a_line_cut_anywhere_spoils_only_itself():
    for end in range(1, len(LINE)):
        text = f"{LINE}\n{LINE[:end]}\n{LINE}\n"
        assert outline(text) == [(1, True), (2, False), (3, True)], LINE[:end]
        assert list(read_entries([text.encode()]))[1].fault.startswith("line 2: ")


def test_each_bad_line_is_one_entry():
    bad = ["not json", "{broken", '"text"', "[1, 2]", "42", "[]", LINE + " junk", '{"a": "open', "null"]
    assert outline("\n".join([*bad, LINE])) == [(line, line == 10) for line in range(1, 11)]


def test_a_fault_in_a_spread_deal_is_one_entry_that_names_its_line():
    text = PRETTY.replace('"6S"', "6S") + "\n" + PRETTY
    assert outline(text) == [(1, False), (16, True)]
    assert next(read_entries([text.encode()])).fault.startswith("line 6: ")
    assert outline(f'{{"game": "dover"\n "stock": [],\n "moves": ""}}\n{LINE}') == [(1, False), (4, True)]


def test_a_fault_in_a_spread_array_spoils_one_deal():
    text = json.dumps([DEAL, DEAL], indent=2).replace('"6S"', "6S", 1)
    assert outline(text) == [(2, False), (17, True)]


@pytest.mark.parametrize(
    "bad",
    ['{"a": x}', '{"a": 1, "a": {}}', '{"a": "\\"}", "b": [1,]}', "{'a': 1}", '{"a": %s}' % ("[" * 40)],
)
def test_a_fault_in_an_array_on_one_line_spoils_one_deal(bad):
    text = f"[{bad}, {LINE},{bad}]\n{LINE}"
    assert outline(text) == [(1, False), (1, True), (1, False), (2, True)]


def test_a_fault_in_a_long_array_on_one_line_is_not_taken_for_a_large_deal():
    large = json.dumps({"n": "x" * (LARGEST_DEAL // 2)})
    first, *others = read_entries(chunks_of(f'[{{"a": x}},{large},{large},{large}]'.encode()))
    assert "expecting value" in first.fault
    assert [entry.fault for entry in others] == [""] * 3


def test_an_array_that_was_cut_short_is_reported():
    with pytest.raises(InputError, match="line 2: The JSON is cut short"):
        outline(f"[{LINE},\n{LINE}")


@pytest.mark.parametrize("excess", [1, 2 * LARGEST_DEAL])
def test_a_deal_past_the_limit_spoils_only_itself(excess):
    text = json.dumps({"n": "x" * (LARGEST_DEAL + excess - 9)}) + f"\n{LINE}"
    first, second = read_entries(chunks_of(text.encode()))
    assert first.fault == "line 1: A deal is too large: the limit is 1,000,000 characters"
    assert (second.line, second.value) == (2, DEAL)


@pytest.mark.parametrize(("start", "each"), [("", LINE + "\n"), ("[", LINE + ",")], ids=["lines", "array"])
def test_a_deal_is_given_before_the_next_is_read(start, each):
    chunks = iter([(start + each).encode(), each.encode(), b"unread"])
    assert [entry.value for entry in itertools.islice(read_entries(chunks), 2)] == [DEAL, DEAL]
    assert list(chunks) == [b"unread"]


def all_read(chunks):
    found = []
    try:
        found.extend((entry.line, entry.value, entry.fault) for entry in read_entries(chunks))
    except InputError as error:
        found.append(str(error))
    return found


def test_where_the_chunks_break_makes_no_difference():
    chance = random.Random(3)
    for _ in range(500):
        text = spoiled(chance.choice([f"{LINE}\n{PRETTY}\n{LINE}\n", f"[{LINE},{LINE},\n{PRETTY}]"]), chance)
        # Whether a file is text is judged by as much of it as has come.
        data = text.replace("\0", "\x1c").encode(chance.choice(["utf-8-sig", "utf-16"]))
        size = chance.choice([1, 3, 7, 50])
        pieces = [data[start : start + size] for start in range(0, len(data), size)]
        assert all_read(pieces) == all_read([data]), text


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("[1 2,,3]", """line 1: This is not valid JSON: expecting ',' delimiter at "2,,3]\""""),
        ('{\n"a": 1,\n"b": x}', 'line 3: This is not valid JSON: expecting value at "x}"'),
        ('{"a": 1,\n "a": 2}', 'line 1: The key "a" appears twice'),
        ("[1,\n2\n\n", "line 1: The JSON is cut short"),
        ('{"a": 1,\n "b": "c', "line 2: The JSON is cut short"),
        ("[" + "1" * 9000, "line 1: The JSON has too many levels or digits"),
        ("[" * 100_000, "line 1: The JSON has too many levels or digits"),
        ('{"a": 1}, "moves": "s"}', '''line 1: This is not valid JSON: extra data at ", "moves": "s"}"'''),
    ],
    ids=range(8),
)
def test_a_fault_is_named_with_its_line(text, fault):
    assert next(read_entries([text.encode()])).fault == fault


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_text_is_decoded_with_or_without_a_mark(encoding, mark):
    text = '["' + "\u2665\U0001f600" * 9000 + '"]'
    assert all_read(chunks_of((mark + text).encode(encoding))) == [(1, json.loads(text), "")]


@pytest.mark.parametrize("head", [b"\xff\xd8\xff\xe0", b"%PDF-1.7\n", b"PK\3\4", b"\0\0\0\x18ftyp"])
def test_a_file_that_is_no_text_is_refused_by_its_first_chunk(head):
    chunks = iter([head + random.Random(1).randbytes(4000), b"unread"])
    assert (all_read(chunks), list(chunks)) == (["This is not a text file in UTF-8 or UTF-16"], [b"unread"])


def test_an_endless_deal_is_refused():
    assert (
        "too large" in next(read_entries(itertools.chain([b'{"a": "'], itertools.repeat(b"x" * 9999)))).fault
    )
