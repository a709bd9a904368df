"""Splits a deal file into its JSON values as the bytes arrive, so that one bad deal spoils no other."""

import codecs
import json
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain

from patience.formats.text.reading import Text
from patience.formats.typed import quoted
from patience.rules.errors import InputError

LARGEST_DEAL = 1_000_000
DEEPEST_NESTING = 32

_PIECE = 4096
_LARGEST_USUAL_DEAL = 65536
_DEEPEST_INDENT = 8
# Joined files leave byte order marks between deals.
_SEPARATORS = " \t\r\n,\ufeff"
# A deal that is spread over lines goes on while they start with one of these, or are indented further.
_INNER_STARTS = ('"', "[", "]", "}", ",", "")
_FOLLOWER = re.compile(r"[ \t\r]*(.?)", re.DOTALL)
_STRING_OR_BRACE = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}\n]')
CONTROL_CODE = re.compile(r"[\0-\x08\x0e-\x1a]")


@dataclass(frozen=True)
class Entry:
    """One deal's JSON or `text` and the line where it starts, or the `fault` that kept it from being read."""

    line: int
    value: object = None
    fault: str = ""
    text: Text | None = None
    is_whole_file: bool = False  # Then an error names its own line.


def read_entries(chunks: Iterable[bytes]) -> Iterator[Entry]:
    """Takes objects one after another, on one line or many, and arrays of them.

    Raises `InputError` for a fault of the whole file: it is empty, or no text, or its array never ends.
    """
    window = _Window(decoded(iter(chunks)))
    if window.skip_separators() and window.text[0] not in "{[" and CONTROL_CODE.search(window.text):
        raise InputError("This is not a text file in UTF-8 or UTF-16")
    in_array = False
    entry = None
    while window.skip_separators():
        line = window.line
        try:
            if window.text[0] == "]" if in_array else _opens_array(window):
                in_array = not in_array
                window.drop(1)
                continue
            first, entry = entry is None, _next_entry(window, in_array)
        except _TooLargeError:
            too_large = f"line {line}: A deal is too large: the limit is {LARGEST_DEAL:,} characters"
            yield (entry := Entry(line, fault=too_large))
            window.skip_to("\n" + " " * min(window.column, _DEEPEST_INDENT) + "{")
            continue
        if first and entry.value == [] and not window.skip_separators():
            raise InputError("The file holds no deal")
        yield entry
    if entry is None:
        raise InputError("The file holds no deal")
    if in_array and not entry.fault:
        raise InputError(f"line {window.line}: The JSON is cut short: the array of deals lacks its ]")


def decoded(chunks: Iterator[bytes]) -> Iterator[str]:
    """A byte that is no text is replaced, so that an accent in a note spoils no deal."""
    head = b""
    while len(head) < 4 and (chunk := next(chunks, b"")):
        head += chunk
    return codecs.iterdecode(chain([head], chunks), json.detect_encoding(head), "replace")


class _TooLargeError(Exception):
    pass


class _Window:
    """The start of the unread text. It is kept short, so that each deal costs time only for its own size."""

    def __init__(self, texts: Iterator[str]) -> None:
        self._texts = texts
        self._pieces: deque[str] = deque()
        self.text = ""
        self.line = 1
        self.column = 0

    def grow(self) -> bool:
        """False at the end of the file."""
        held = len(self.text)
        if held > LARGEST_DEAL + _PIECE:
            raise _TooLargeError
        # Each growth means parsing the deal afresh, so the steps grow with a large one.
        wanted = 1 if held < _LARGEST_USUAL_DEAL else held
        pieces = [self.text]
        while wanted > 0 and (self._pieces or self._put_back(next(self._texts, ""))):
            pieces.append(self._pieces.popleft())
            wanted -= len(pieces[-1])
        self.text = "".join(pieces)
        return len(self.text) > held

    def drop(self, size: int) -> None:
        passed, rest = self.text[:size], self.text[size:]
        self.line += passed.count("\n")
        self.column = size - passed.rfind("\n") - 1 if "\n" in passed else self.column + size
        self.text = rest[:_PIECE]
        self._put_back(rest[_PIECE:])

    def skip_separators(self) -> bool:
        """False at the end of the file."""
        while self.text or self.grow():
            if self.text[0] not in _SEPARATORS:
                return True
            self.drop(len(self.text) - len(self.text.lstrip(_SEPARATORS)))
        return False

    def skip_to(self, start: str) -> None:
        while start not in self.text:
            self.drop(max(0, len(self.text) - len(start)))
            if not self.grow():
                self.drop(len(self.text))
                return
        self.drop(self.text.find(start))

    def line_end(self, start: int) -> int:
        """Just past the end of the line that holds `start`."""
        while (end := self.text.find("\n", start)) < 0 and self.grow():
            pass
        return end + 1 or len(self.text)

    def _put_back(self, text: str) -> bool:
        self._pieces.extendleft(reversed([text[at : at + _PIECE] for at in range(0, len(text), _PIECE)]))
        return bool(text)


def _opens_array(window: _Window) -> bool:
    if window.text[0] != "[":
        return False
    while not (content := window.text[1:].lstrip()) and window.grow():
        pass
    return content.startswith("{")


def _next_entry(window: _Window, in_array: bool) -> Entry:
    while True:
        try:
            entry, size = _parsed(window.text, window.line, in_array)
            if window.text[size:].strip(" \t\r") or not window.grow():
                break
        except json.JSONDecodeError as error:
            size = _braced_size(window.text) if in_array else 0
            # Until its line has ended, the fault may only be that the rest has yet to come.
            if size or "\n" in window.text[error.pos :] or not window.grow():
                size = size or _bad_deal_size(window, error.pos)
                entry = Entry(window.line, fault=_syntax_fault(window.text[:size], window.line, error))
                break
    if size > LARGEST_DEAL:
        raise _TooLargeError
    window.drop(size)
    return entry


def _parsed(text: str, line: int, in_array: bool) -> tuple[Entry, int]:
    """The first value, and its size."""
    faults = []

    def checked_object(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(fields := dict(pairs)) < len(pairs):
            key, _ = Counter(key for key, _ in pairs).most_common(1)[0]
            faults.append(f"The key {quoted(key)} appears twice")
        return fields

    def refuse_constant(name: str) -> None:
        faults.append(f"This is not valid JSON: {name} is no value")

    decoder = json.JSONDecoder(object_pairs_hook=checked_object, parse_constant=refuse_constant)
    try:
        value, size = decoder.raw_decode(text)
    except json.JSONDecodeError:
        raise
    except (RecursionError, ValueError) as error:
        excess = "Too many levels" if isinstance(error, RecursionError) else "Too many digits"
        raise json.JSONDecodeError(excess, text, 0) from None
    follower = _FOLLOWER.match(text, size)
    if follower and follower[1] not in "\n{," and not in_array:
        raise json.JSONDecodeError("Expecting the end of the line", text, follower.start(1))
    if text.count("[", 0, size) + text.count("{", 0, size) > DEEPEST_NESTING and _is_too_deep(value):
        faults.append(f"The JSON is nested too deeply: the limit is {DEEPEST_NESTING} levels")
    return Entry(line, fault=f"line {line}: {faults[0]}") if faults else Entry(line, value), size


def _is_too_deep(value: object) -> bool:
    level = [value]
    for _ in range(DEEPEST_NESTING + 1):
        inside = [x.values() if isinstance(x, dict) else x for x in level if isinstance(x, dict | list)]
        if not inside:
            return False
        level = list(chain.from_iterable(inside))
    return True


def _braced_size(text: str) -> int:
    """The size of the first object, valid or not, if its braces close on its first line. Else 0."""
    depth = 0
    for token in _STRING_OR_BRACE.finditer(text) if text[0] == "{" else ():
        depth += (token[0] == "{") - (token[0] == "}")
        if not depth or token[0] == "\n":
            return 0 if depth else token.end()
    return 0


def _bad_deal_size(window: _Window, fault_at: int) -> int:
    """As far as where the next deal seems to start."""
    size = window.line_end(0)
    spread = window.text[:size].rstrip().endswith(("{", "[", ",", ":"))
    # If the fault shows only on a later line, the next line may still tell that this is one deal.
    while spread or fault_at >= size:
        end = window.line_end(size)
        text = window.text[size:end]
        start, indent = text.strip()[:1], len(text) - len(text.lstrip())
        spread = spread or (start == '"' and '":' in text)
        if not (text and spread and (indent > window.column or start in _INNER_STARTS)):
            break
        size = end
    return size


def _syntax_fault(text: str, line: int, error: json.JSONDecodeError) -> str:
    """A line that was cut short is found out only on the next one, which is not to blame."""
    text = text.rstrip()
    line += text.count("\n", 0, error.pos)
    if error.pos >= len(text) or error.msg.startswith("Unterminated"):
        return f"line {line}: The JSON is cut short"
    cause = error.msg.removesuffix(" at")
    found = text[error.pos :].partition("\n")[0][:16].strip()
    return f"line {line}: This is not valid JSON: {cause[0].lower()}{cause[1:]} at {quoted(found)}"
