"""Splits a file into its deals, whether it is JSON or text. Each comes as soon as it has arrived."""

from collections.abc import Iterable, Iterator
from itertools import chain

from patience.formats.text.reading import LONGEST_TEXT, deals_in
from patience.tools import json_stream
from patience.tools.json_stream import CONTROL_CODE, Entry, decoded


def read_entries(chunks: Iterable[bytes]) -> Iterator[Entry]:
    """A file is JSON if any is met before it proves to be text, so that a stray line spoils no deal."""
    unread, read = iter(chunks), list[bytes]()
    undecided = True

    def recorded() -> Iterator[bytes]:
        for chunk in unread:
            if undecided:
                read.append(chunk)
            yield chunk

    head, texts = "", decoded(recorded())
    for text in texts:
        head += text
        if _is_json(head) or len(head) > LONGEST_TEXT or next(deals_in(head.splitlines())).line:
            break
    undecided = False
    if _is_json(head) or not head.strip():
        yield from json_stream.read_entries(chain(read, unread))
    else:
        for deal in deals_in(_lines(chain([head], texts))):
            yield Entry(deal.line or 1, text=deal, is_whole_file=deal.line is None)


def _is_json(text: str) -> bool:
    """A file that is no text counts too, since the reader of JSON says so."""
    lines = [line.strip() for line in text.splitlines() if line.strip()[:1] not in ("", "#")]
    starts = lines and lines[0].startswith("[")
    return bool(starts) or any("{" in line for line in lines) or CONTROL_CODE.search(text) is not None


def _lines(texts: Iterator[str]) -> Iterator[str]:
    unended = ""
    for text in texts:
        # A CR at the very end may be half of a CRLF, so it waits.
        joined = (unended + text).replace("\r\n", "\n")
        *lines, unended = (joined[:-1].replace("\r", "\n") + joined[-1:]).split("\n")
        unended = unended[-LONGEST_TEXT - 1 :]
        yield from lines
    if unended:
        yield unended
