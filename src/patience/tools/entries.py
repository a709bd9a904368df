"""Splits a file into its deals, whether it is JSON or text. Each comes as soon as it has arrived."""

from collections.abc import Iterable, Iterator
from itertools import chain

from patience.formats.texts import LONGEST_TEXT, is_digits_line, is_remark, lines_of
from patience.tools import json_stream
from patience.tools.json_stream import CONTROL_CODE, Entry, decoded


def read_entries(chunks: Iterable[bytes]) -> Iterator[Entry]:
    """A file is JSON if any is met before it proves to be text, so that a stray line spoils no deal."""
    unread, read = iter(chunks), list[bytes]()

    def recorded() -> Iterator[bytes]:
        for chunk in unread:
            if not digits:
                read.append(chunk)
            yield chunk

    head, digits, content = "", False, list[str]()
    texts = decoded(recorded())
    for text in texts:
        head += text
        content = [line for line in lines_of(head) if not is_remark(line)]
        digits = bool(content) and is_digits_line(content[0])
        if digits or _is_json(head, content) or len(head) > LONGEST_TEXT:
            break
    if digits:
        yield from _lines(chain([head], texts))
    elif _is_json(head, content) or not head.strip():
        yield from json_stream.read_entries(chain(read, unread))
    else:
        yield Entry(1, text=head, is_whole_file=True)


def _is_json(text: str, lines: list[str]) -> bool:
    """A file that is no text counts too, since the reader of JSON says so."""
    starts = lines and lines[0].startswith("[")
    return bool(starts) or any("{" in line for line in lines) or CONTROL_CODE.search(text) is not None


def _lines(texts: Iterator[str]) -> Iterator[Entry]:
    unended, number = "", 0
    for text in chain(texts, ["\n"]):
        # A CR at the very end may be half of a CRLF, so it waits.
        joined = (unended + text).replace("\r\n", "\n")
        *lines, unended = (joined[:-1].replace("\r", "\n") + joined[-1:]).split("\n")
        unended = unended[-LONGEST_TEXT:]
        for line in lines:
            number += 1
            if not is_remark(line):
                yield Entry(number, text=line)
