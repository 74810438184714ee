"""A process that does sums. A thread would hold the interpreter's lock against the table.

It is not a `multiprocessing` pool, whose workers import the main script again and outlive a server
that is killed. This one reads jobs from its standard input, and leaves when that is closed.
"""

import atexit
import gc
import logging
import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import cache, lru_cache, partial
from queue import Empty, Full, Queue
from subprocess import PIPE, Popen
from threading import Thread
from typing import Any, TypeVar

from tournament._stack import with_room

T = TypeVar("T")
Jobs = Queue[tuple[Future[Any], object]]

IDLE_SECONDS = 600
"""After so long with no job, the process gives back its memory."""

logger = logging.getLogger(__name__)


class Worker:
    """It takes only so many jobs, whoever is asking."""

    def __init__(self, most_waiting: int, processes: int = 1) -> None:
        self._jobs: Jobs = Queue(most_waiting)
        self._runners = [_Runner(self._jobs) for _ in range(processes)]

    def offer(self, work: Callable[..., T], *arguments: object) -> Future[T] | None:
        """None if it has its hands full.

        The job is cancelled if the process dies on it, and holds the exception if it raises.
        """
        job: Future[T] = Future()
        try:
            self._jobs.put_nowait((job, (work, arguments)))
        except Full:
            return None
        return job


class Shared:
    """An argument of many jobs, which is pickled once and read once by each process."""

    def __init__(self, argument: object) -> None:
        self._pickled = cache(partial(pickle.dumps, argument))

    def __reduce__(self) -> tuple[Callable[[bytes], object], tuple[bytes]]:
        return _unpickled, (self._pickled(),)


@lru_cache(maxsize=1)
def _unpickled(argument: bytes) -> object:
    return pickle.loads(argument)


class _Runner:
    """One of a worker's processes, which starts when first needed."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._process: Popen[bytes] | None = None
        Thread(target=self._run, daemon=True, name="herald").start()
        atexit.register(self._stop)

    def _run(self) -> None:
        while True:
            try:
                job, task = self._jobs.get(timeout=IDLE_SECONDS)
            except Empty:
                self._stop()
                continue
            try:
                job.set_result(self._ask(pickle.dumps(task)))
            except (OSError, EOFError, pickle.UnpicklingError):
                if self._process:
                    logger.warning("The herald's process stopped, and will be started again.")
                self._stop()
                job.cancel()
            except Exception as error:
                logger.exception("The herald could not do a job.")
                job.set_exception(error)

    def _ask(self, task: bytes) -> Any:
        if self._process is None:
            environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
            command = [sys.executable, "-P", "-m", __name__]
            self._process = Popen(command, stdin=PIPE, stdout=PIPE, env=environment)
        assert self._process.stdin
        assert self._process.stdout
        pickle.dump(task, self._process.stdin)
        self._process.stdin.flush()
        result, failure = pickle.load(self._process.stdout)
        if failure:
            raise RuntimeError(failure)
        return result

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            process.wait()


def _work() -> None:
    # Ctrl-C is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)
    # The jobs make many small things and few cycles, so looking often is wasted.
    gc.set_threshold(20_000)
    with suppress(EOFError, BrokenPipeError):
        while True:
            sys.stdout.buffer.write(_answer(pickle.load(sys.stdin.buffer)))
            sys.stdout.buffer.flush()


def _answer(task: bytes) -> bytes:
    """The result, or else the traceback."""
    try:
        work, arguments = pickle.loads(task)
        return pickle.dumps((work(*arguments), ""))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))


if __name__ == "__main__":
    with_room(_work)
