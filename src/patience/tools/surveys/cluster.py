"""A Dask cluster as an executor."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from patience.rules.errors import PatienceError
from patience.tools.surveys.running import EXECUTOR_JOBS, MOST_JOBS

if TYPE_CHECKING:
    from concurrent.futures import Executor

_CONNECTING_SECONDS = 3


@contextmanager
def cluster_at(address: str) -> Iterator[tuple["Executor", int]]:
    """The executor, and how many jobs keep it busy, also if more workers join."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise PatienceError('A cluster needs Dask. In a checkout, run: pip install ".[dask]"') from None
    # Each fault is reported once, below.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    try:
        client = Client(address, timeout=_CONNECTING_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise PatienceError(f"No Dask scheduler answers at {address}") from None
    with client:
        if None in client.run(find_spec, "patience").values():
            raise PatienceError("Patience must be installed on each of the cluster's workers")
        try:
            threads = sum(client.nthreads().values())
            yield client.get_executor(pure=False), min(max(threads, EXECUTOR_JOBS), MOST_JOBS)
        except KilledWorker:
            raise PatienceError("The cluster's workers keep dying, perhaps for lack of memory") from None
