"""Files on disk, and the errors that come of them."""

import errno
import os
import select
from collections.abc import Iterator
from contextlib import contextmanager

from patience.rules.errors import InputError

FilePath = str | os.PathLike[str]

_CHUNK_BYTES = 65536
_PLAIN_CAUSES = {
    errno.ENOSPC: "The disk is full (no space left on device)",
    errno.EDQUOT: "Your share of the disk is full",
    errno.EFBIG: "The file is as large as this system allows",
}


@contextmanager
def naming_faults(verb: str, path: FilePath | int) -> Iterator[None]:
    """Turns the system's errors into ours: `Cannot read deals.json: No such file or directory`."""
    try:
        yield
    except OSError as error:
        name = "standard input" if isinstance(path, int) else os.fspath(path)
        raise InputError(f"Cannot {verb} {name}: {cause_of(error)}") from error


def cause_of(error: OSError) -> str:
    return _PLAIN_CAUSES.get(error.errno or 0) or error.strerror or str(error)


def file_chunks(path: FilePath | int) -> Iterator[bytes]:
    """The bytes of a file or descriptor. Unbuffered, so that a deal from a pipe is answered at once."""
    with (
        naming_faults("read", path),
        open(path, "rb", buffering=0, closefd=not isinstance(path, int)) as file,
    ):
        while (chunk := file.read(_CHUNK_BYTES)) != b"":
            if chunk is None:
                # Another program left the pipe non-blocking, and it has nothing yet.
                select.select([file], [], [])
            else:
                yield chunk
