"""All that the commands print, and how they end. Outside text passes through here only as text."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

from patience.formats.typed import escaped
from patience.rules.errors import InputError, PatienceError
from patience.tools.cli.exit_status import BAD_INPUT, INTERRUPTED, PIPE_CLOSED, WRONG_USAGE
from patience.tools.sources import cause_of


def say(text: str) -> None:
    _write(sys.stdout, text)


def remark(message: str) -> None:
    _write(sys.stderr, "patience: " + printable(message))


def printable(text: str) -> str:
    """Keeps a file name's accents, but no control code or line end."""
    return "".join(letter if letter.isprintable() else escaped(letter) for letter in text)


@contextmanager
def reading_arguments() -> Iterator[None]:
    """Bad input within is wrong usage."""
    try:
        yield
    except InputError as error:
        remark(str(error))
        sys.exit(WRONG_USAGE)


@contextmanager
def ending_cleanly() -> Iterator[None]:
    """Gives each way of failing its exit status, and no traceback."""
    try:
        yield
    except PatienceError as error:
        remark(str(error))
        sys.exit(BAD_INPUT)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except OSError as error:
        # Python would try the failed output again as it exits, and remark.
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            _discard(sys.stderr)
            sys.exit(PIPE_CLOSED)
        remark(str(error) if error.filename else cause_of(error))
        sys.exit(BAD_INPUT)


def _discard(stream: TextIO | None) -> None:
    if stream is not None:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _write(stream: TextIO | None, text: str) -> None:
    """The stream is None if it was closed when Python started."""
    if stream is not None:
        # One write, so that Ctrl-C leaves no line without its end.
        stream.write(text + "\n")
        stream.flush()
