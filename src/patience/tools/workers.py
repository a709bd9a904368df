"""An ordered map over worker processes, in constant memory.

A worker is this module, fed pickles through a pipe. `ProcessPoolExecutor` would leave a search running after
Ctrl-C, and make a library user guard their script's top level. loky starts all its workers even for one deal,
and they print tracebacks if Ctrl-C comes as they start.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from patience.rules.errors import PatienceError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Deals differ a thousandfold in cost, so the other workers need this much room to run ahead of a slow one.
_MOST_IN_FLIGHT = 2000
# On Windows, Ctrl-C does not interrupt a wait for another thread, so each wait is short.
_WAIT_SECONDS = 0.1


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int
) -> Generator[Result, None, None]:
    """Like `map`, but for what can be pickled. Closing the generator ends the workers at once."""
    if jobs == 1:
        yield from map(function, items)
        return
    pool = _Pool(jobs)
    pending: SimpleQueue[Future[Result] | Exception | None] = SimpleQueue()
    room = threading.Semaphore(_MOST_IN_FLIGHT)

    # On a thread of its own, so that waiting for input holds up no answer.
    def feed() -> None:
        try:
            for item in items:
                room.acquire()
                pending.put(pool.submit(function, item))
            pending.put(None)
        except Exception as error:
            pending.put(error)

    threading.Thread(target=feed, daemon=True).start()
    try:
        while (future := _awaited(pending.get)) is not None:
            if isinstance(future, Exception):
                raise future
            yield _awaited(future.result)
            room.release()
    finally:
        pool.close()
        room.release()


def _awaited(wait: Callable[..., Result]) -> Result:
    while True:
        with suppress(Empty, TimeoutError):
            return wait(timeout=_WAIT_SECONDS)


class _Pool:
    """Threads that each start a process when first needed, and then wait on it."""

    def __init__(self, jobs: int) -> None:
        self._threads = ThreadPoolExecutor(jobs)
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._starting = threading.Lock()
        self._closed = False

    def submit(self, function: Callable[[Item], Result], item: Item) -> Future[Result]:
        return self._threads.submit(self._call, function, item)

    def close(self) -> None:
        with self._starting:
            self._closed = True
        for process in self._processes.values():
            process.kill()
        self._threads.shutdown(cancel_futures=True)
        for process in self._processes.values():
            with suppress(OSError), process:
                pass

    def _call(self, function: Callable[[Item], Result], item: Item) -> Result:
        process = self._own_process()
        assert process.stdin is not None
        assert process.stdout is not None
        try:
            pickle.dump((function, item), process.stdin)
            process.stdin.flush()
            result: Result | PatienceError = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise PatienceError("A worker process ended early, perhaps for lack of memory") from None
        if isinstance(result, PatienceError):
            raise result
        return result

    def _own_process(self) -> subprocess.Popen[bytes]:
        thread = threading.get_ident()
        with self._starting:
            if self._closed:
                raise PatienceError("The workers have been stopped")
            if thread not in self._processes:
                # A session of its own, or on Windows a group, keeps Ctrl-C for the parent, which ends it.
                self._processes[thread] = subprocess.Popen(
                    [sys.executable, "-P", "-c", f"from {__name__} import work; work()"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            return self._processes[thread]


def work() -> None:
    """A worker's life. It ends, even in mid-search, as soon as its parent's pipe closes."""
    calls: SimpleQueue[tuple[Callable[[Any], object], object]] = SimpleQueue()

    def listen() -> None:
        try:
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
        finally:
            os._exit(0)

    threading.Thread(target=listen, daemon=True).start()
    try:
        while True:
            function, item = calls.get()
            try:
                result = function(item)
            except PatienceError as error:
                result = error
            pickle.dump(result, sys.stdout.buffer)
            sys.stdout.buffer.flush()
    except BrokenPipeError:
        os._exit(0)
