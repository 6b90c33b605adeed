"""Threads for slow work, which stop soon after their caller does."""

import os
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor, ThreadPoolExecutor
from contextlib import contextmanager

MOST_JOBS = 4_096

_thread = threading.local()


def cores() -> int:
    """Those that this process may use."""
    usable = getattr(os, "sched_getaffinity", None)
    return len(usable(0)) if usable else os.cpu_count() or 1


@contextmanager
def threads(count: int | None = None) -> Iterator[Executor]:
    """One for each core, by default. Work that is left at the end, as after Ctrl+C, is dropped."""
    ended = threading.Event()
    pool = ThreadPoolExecutor(count or cores(), "", setattr, (_thread, "ended", ended))
    try:
        yield pool
    finally:
        ended.set()
        pool.shutdown(cancel_futures=True)


def stop_if_abandoned() -> None:
    """In one of `threads`, give up work that nobody waits for any more."""
    if hasattr(_thread, "ended") and _thread.ended.is_set():
        raise CancelledError
