"""A survey's file: a line of JSON for each result. Lines stand alone, so files can be joined."""

import json
import os
from collections.abc import Iterator
from typing import NamedTuple

from patience.analysis.protocol import VERDICTS
from patience.rules.errors import InputError
from patience.tools.sources import FilePath, naming_faults

_LINE_START = b'{"game": "'
_LONGEST_LINE = 1000


class Solved(NamedTuple):
    """The limits are as the solver got them, so that a later run knows if it can do better."""

    game: str
    number: int
    verdict: str
    positions: int
    ms: float
    limit_ms: int
    limit_positions: int


class Played(NamedTuple):
    game: str
    number: int
    player: str
    won: bool
    score: int


Record = Solved | Played


class SurveyLog:
    def __init__(self, path: FilePath) -> None:
        self._path = path
        with naming_faults("write", path):
            self._file = open(path, "a+b", buffering=0)  # noqa: SIM115

    def close(self) -> None:
        self._file.close()

    def records(self) -> Iterator[Record]:
        """All that the file holds. A last line that a crash cut short is dropped from it."""
        if not os.path.isfile(self._path):
            return
        with naming_faults("read", self._path), open(self._path, "rb") as file:
            for number, line in enumerate(iter(lambda: file.readline(_LONGEST_LINE), b""), 1):
                record = _record(line)
                unended = not line.endswith(b"\n") and len(line) < _LONGEST_LINE
                if record is not None:
                    yield record
                    if unended:
                        self._write(b"\n")
                        return
                elif unended and _could_start_a_record(line):
                    self._file.truncate(file.tell() - len(line))
                elif line.strip():
                    raise InputError(f"{os.fspath(self._path)}, line {number}: This is not a survey's result")

    def add(self, record: Record) -> None:
        self._write(json.dumps(record._asdict()).encode() + b"\n")

    def _write(self, data: bytes) -> None:
        """A disk that fills takes a part without a fault, and reports one only for the rest."""
        with naming_faults("write", self._path):
            while data:
                data = data[self._file.write(data) :]


def _record(line: bytes) -> Record | None:
    try:
        value = json.loads(line)
    except ValueError:
        return None
    if not isinstance(value, dict):
        return None
    kind: type[Record] = Solved if value.get("verdict") in VERDICTS else Played
    for name, wanted in kind.__annotations__.items():
        if type(value.get(name)) not in ((int, float) if wanted is float else (wanted,)):
            return None
    return kind._make(value[name] for name in kind._fields)


def _could_start_a_record(line: bytes) -> bool:
    return _LINE_START.startswith(line[: len(_LINE_START)]) and not any(sign in line for sign in b"[}")
