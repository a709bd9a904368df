"""Splits a file into its deals, whether it is JSON or text. Each comes as soon as it has arrived."""

import codecs
import json
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from patience.formats.text.reading import LONGEST_TEXT, Text, deals_in
from patience.rules.errors import InputError

LARGEST_DEAL = 1_000_000

_CONTROL_CODE = re.compile(r"[\0-\x08\x0e-\x1a]")
# Joined files leave byte order marks between deals.
_CONTENT = re.compile(r"[^ \t\r\n,\ufeff]")
_CONTENT_OF_ARRAY = re.compile(r"(?<=.)\s*\S", re.DOTALL)
_LINE_END = re.compile("\n")
_FOLLOWER = re.compile(r"[^ \t\r]")


class Entry(NamedTuple):
    """One deal, as JSON that may be faulty or as lines of text, and the line where it starts."""

    line: int
    written: str | Text

    @property
    def is_whole_file(self) -> bool:
        """Then an error names its own line."""
        return isinstance(self.written, Text) and self.written.line is None


def read_entries(chunks: Iterable[bytes]) -> Iterator[Entry]:
    """A file is JSON if any is met before it proves to be text, so that a stray line spoils no deal.

    Raises `InputError` for a fault of the whole file: it is empty, or no text, or its array never ends.
    """
    head, texts = "", _decoded(iter(chunks))
    for text in texts:
        head += text
        if _CONTROL_CODE.search(head) and head.lstrip()[0] not in "{[":
            raise InputError("This is not a text file in UTF-8 or UTF-16")
        if _is_json(head) or len(head) > LONGEST_TEXT or next(deals_in(head.splitlines())).line:
            break
    if _is_json(head) or not head.strip():
        return _JsonFile(head, texts).entries()
    return (Entry(deal.line or 1, deal) for deal in deals_in(_lines(chain([head], texts))))


def _decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """A byte that is no text is replaced, so that an accent in a note spoils no deal."""
    head = b""
    while len(head) < 4 and (chunk := next(chunks, b"")):
        head += chunk
    return codecs.iterdecode(chain([head], chunks), json.detect_encoding(head), "replace")


def _is_json(text: str) -> bool:
    lines = [line.strip() for line in text.splitlines() if line.strip()[:1] not in ("", "#")]
    return any(line.startswith("[") for line in lines[:1]) or any("{" in line for line in lines)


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


class _JsonFile:
    """Objects one after another, on one line or many, and arrays of them."""

    def __init__(self, head: str, texts: Iterator[str]) -> None:
        self._text, self._texts = head, texts  # The unread text starts with the first.
        self._line, self._column, self._in_array = 1, 0, False

    def entries(self) -> Iterator[Entry]:
        count = 0
        while self._skip_to(_CONTENT):
            if self._text[0] == "]" if self._in_array else self._opens_array(count):
                self._in_array = not self._in_array
                self._drop(1)
                continue
            count += 1
            size, is_sound = self._value_size()
            if is_sound:
                yield Entry(self._line, self._text[:size])
                self._drop(size)
            else:
                border = self._border(size)
                end = self._find(border)
                yield Entry(self._line, self._text[: end.start() if end else None])
                self._in_array &= self._skip_to(border)
        if not count:
            raise InputError("The file holds no deal")
        if self._in_array:
            raise InputError(f"line {self._line}: The JSON is cut short: the array of deals lacks its ]")

    def _opens_array(self, count: int) -> bool:
        """Of deals. An empty one after `count` others is a faulty deal."""
        content = self._text[0] == "[" and self._find(_CONTENT_OF_ARRAY)
        return bool(content and content[0][-1] in ("{" if count else "{]"))

    def _value_size(self) -> tuple[int, bool]:
        """How far the next value goes, and whether it ends there, with nothing but another on its line."""
        while True:
            try:
                size = json.JSONDecoder().raw_decode(self._text)[1]
            except json.JSONDecodeError as error:
                # Until its line has ended, the fault may only be that the rest has yet to come.
                if self._text.find("\n", error.pos) >= 0 or not self._grow():
                    return error.pos, False
            except (RecursionError, ValueError):
                return 0, False
            else:
                follower = self._find(_FOLLOWER, size)
                if follower and follower[0] == "," and not self._in_array:
                    follower = self._find(_FOLLOWER, follower.end())
                return size, follower is None or follower[0] in ("\n{,]" if self._in_array else "\n{")

    def _border(self, fault_at: int) -> re.Pattern[str]:
        """What ends a faulty deal: its line's end, a line that is not of it, or the next deal of an array."""
        self._find(_LINE_END)
        first = self._text.partition("\n")[0]
        is_spread = fault_at > len(first) or first.rstrip().endswith(("{", "[", ",", ":"))
        line = rf"\n(?= {{0,{min(self._column, 8)}}}[^\s\"\[\]}},])" if is_spread else _LINE_END.pattern
        return re.compile(line + r"|(?<=\}), ?(?=\{)|(?<=\})\]\r?\n" * self._in_array)

    def _grow(self) -> bool:
        more = next(self._texts, "") if len(self._text) <= LARGEST_DEAL else ""
        self._text += more
        return bool(more)

    def _find(self, pattern: re.Pattern[str], start: int = 0) -> re.Match[str] | None:
        while not (found := pattern.search(self._text, start)) and self._grow():
            pass
        return found

    def _skip_to(self, pattern: re.Pattern[str]) -> bool:
        """False at the end of the file."""
        while not (found := self._find(pattern)) and len(self._text) > LARGEST_DEAL:
            self._drop(LARGEST_DEAL - 16)
        self._drop(found.start() if found else len(self._text))
        return found is not None

    def _drop(self, size: int) -> None:
        passed, self._text = self._text[:size], self._text[size:]
        self._line += passed.count("\n")
        self._column = size - passed.rfind("\n") - 1 if "\n" in passed else self._column + size
