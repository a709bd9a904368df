"""An ordered map over any executor, in constant memory, and the processes that are used by default."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, CancelledError, Executor, Future, ProcessPoolExecutor
from contextlib import suppress
from multiprocessing.context import SpawnContext, SpawnProcess
from queue import Empty, SimpleQueue
from types import ModuleType
from typing import Any, TypeVar

from patience.rules.errors import PatienceError

Item = TypeVar("Item")
Result = TypeVar("Result")

# Deals differ a thousandfold in cost, so the other workers need this much room to run ahead of a slow one.
_MOST_AHEAD = 2000
# On Windows, Ctrl-C does not interrupt a wait for another thread, so each wait is short.
_WAIT_SECONDS = 0.1
_MOST_TRIES = 3


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def ordered_map(
    function: Callable[[Item], Result], items: Iterable[Item], jobs: int, executor: Executor | None = None
) -> Generator[Result, None, None]:
    """Like `map`, `jobs` at a time. Closing the generator ends the processes, or cancels what waits."""
    if jobs == 1 and executor is None:
        yield from map(function, items)
        return
    pool = executor or _Processes(jobs)
    pending: SimpleQueue[tuple[Item, Future[Result]] | Exception | None] = SimpleQueue()
    unfinished, unread = threading.Semaphore(2 * jobs), threading.Semaphore(_MOST_AHEAD + 2 * jobs)
    closing = threading.Lock()

    # On a thread of its own, so that waiting for input holds up no answer.
    def feed() -> None:
        try:
            for item in items:
                unread.acquire()
                unfinished.acquire()
                if closing.locked():
                    return
                future = pool.submit(function, item)
                future.add_done_callback(lambda _: unfinished.release())
                pending.put((item, future))
            pending.put(None)
        except Exception as error:
            pending.put(error)

    threading.Thread(target=feed, daemon=True).start()
    try:
        while (call := _awaited(pending.get)) is not None:
            if isinstance(call, Exception):
                raise call
            yield _result(pool, function, *call)
            unread.release()
    except BrokenExecutor:
        raise PatienceError("The workers ended early, perhaps for lack of memory") from None
    except CancelledError:
        raise PatienceError("The executor or cluster was shut down before the work was done") from None
    finally:
        closing.acquire()
        unread.release()
        unfinished.release()
        if executor is None:
            pool.shutdown()
        while not pending.empty():
            if isinstance(call := pending.get(), tuple):
                call[1].cancel()


def _result(pool: Executor, function: Callable[[Item], Result], item: Item, future: Future[Result]) -> Result:
    """What a worker's death took with it is done again."""
    for _ in range(_MOST_TRIES - 1):
        with suppress(BrokenExecutor):
            return _outcome(future)
        future = pool.submit(function, item)
    return _outcome(future)


def _outcome(future: Future[Result]) -> Result:
    _awaited(future.exception)
    return future.result()


def _awaited(wait: Callable[..., Result]) -> Result:
    while True:
        with suppress(Empty, TimeoutError):
            return wait(timeout=_WAIT_SECONDS)


class _Worker(SpawnProcess):
    def start(self) -> None:
        """It does not run the caller's script again, which therefore needs no guard on its top level."""
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        # It inherits this thread's mask, so that Ctrl-C shows no traceback even while it starts.
        mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if os.name == "posix" else None
        try:
            super().start()
        finally:
            sys.modules["__main__"] = main
            if mask is not None:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)

    def run(self) -> None:
        """Ctrl-C is for the parent, with which it ends, even in mid-search."""
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        threading.Thread(target=self._end_with_parent, daemon=True).start()
        super().run()

    def _end_with_parent(self) -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)


class _Context(SpawnContext):
    def __init__(self) -> None:
        self.workers: list[_Worker] = []

    def Process(self, **options: Any) -> _Worker:  # type: ignore[override]  # noqa: N802
        self.workers.append(_Worker(**options))
        return self.workers[-1]


class _Processes(Executor):
    """A pool that starts afresh after a worker's death, and ends its work at once when it is shut down."""

    def __init__(self, jobs: int) -> None:
        self._jobs, self._context, self._lock = jobs, _Context(), threading.Lock()
        self._pool = ProcessPoolExecutor(jobs, self._context)

    def submit(self, function: Callable[..., Result], /, *arguments: Any, **_: Any) -> Future[Result]:
        with self._lock:
            with suppress(BrokenExecutor):
                return self._pool.submit(function, *arguments)
            self._pool = ProcessPoolExecutor(self._jobs, self._context)
            return self._pool.submit(function, *arguments)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        with self._lock:
            for worker in self._context.workers:
                if worker.pid:
                    worker.kill()
            self._pool.shutdown(cancel_futures=True)
