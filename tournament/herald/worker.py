"""A process that does sums. A thread would hold the interpreter's lock against the table."""

import atexit
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from multiprocessing.pool import AsyncResult, Pool
from threading import Lock, Thread
from time import monotonic
from typing import Any, Generic, TypeVar

T = TypeVar("T")

LOST_AFTER_SECONDS = 120
"""A pool replaces a process that is killed, but never answers for the job that it had."""


@dataclass
class Job(Generic[T]):
    result: "AsyncResult[T]"
    began: float = field(default_factory=monotonic)

    @property
    def is_lost(self) -> bool:
        return not self.result.ready() and monotonic() - self.began > LOST_AFTER_SECONDS


class Worker:
    """Started when first needed. It takes only so many jobs at once, whoever is asking."""

    def __init__(self, most_jobs: int) -> None:
        self._most_jobs = most_jobs
        self._pool: Pool | None = None
        self._jobs: list[Job[Any]] = []
        self._lock = Lock()

    def offer(self, work: Callable[..., T], *arguments: object) -> Job[T] | None:
        """None if it has its hands full: ask again later."""
        with self._lock:
            self._jobs = [job for job in self._jobs if not (job.result.ready() or job.is_lost)]
            if len(self._jobs) >= self._most_jobs:
                return None
            if self._pool is None:
                # Forking a server that has threads and open connections is not safe.
                self._pool = multiprocessing.get_context("spawn").Pool(1, _take_a_back_seat)
                atexit.register(self._pool.terminate)
            self._jobs.append(Job(self._pool.apply_async(work, arguments)))
            return self._jobs[-1]


def _take_a_back_seat() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    Thread(target=_leave_with_the_server, daemon=True).start()


def _leave_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
