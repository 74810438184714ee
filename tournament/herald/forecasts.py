"""Running a forecast in batches in workers, for as long as a page keeps asking for it."""

import os
from collections.abc import Hashable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from threading import Lock
from time import process_time

from cachetools import LRUCache

from tournament.forecast import Counts, simulate
from tournament.herald.worker import Shared, Worker
from tournament.progress.draw import DrawOrder
from tournament.progress.state import State

ENOUGH_RUNS = 1000
MOST_SECONDS = 30
"""Of the workers' time together."""
BATCH_SECONDS = 0.15
BATCHES_IN_HAND = 9
"""Enough to keep the workers busy until the page looks again."""
WORKERS = min(os.cpu_count() or 1, 2)
LONGEST_RUN_SECONDS = 4
"""A recipe can be written to make every bout very slow, and others are waiting for the worker."""

Batch = tuple[Counts | None, float]
"""With the seconds that it took. None if even one run would take too long."""


class _TooSlow(Exception):
    pass


@dataclass(frozen=True)
class Forecast:
    counts: Counts | None = None
    seconds: float = 0

    @property
    def progress(self) -> float:
        runs = self.counts.runs if self.counts else 0
        return min(1, max(runs / ENOUGH_RUNS, self.seconds / MOST_SECONDS))

    @property
    def is_finished(self) -> bool:
        return self.progress == 1

    @property
    def is_abandoned(self) -> bool:
        return self.is_finished and self.counts is None

    def plus(self, batch: Batch) -> "Forecast":
        counts, seconds = batch
        if counts is None:
            return Forecast(self.counts, MOST_SECONDS)
        return Forecast(self.counts + counts if self.counts else counts, self.seconds + seconds)


@dataclass
class Reckoning:
    so_far: Forecast = field(default_factory=Forecast)
    jobs: list[Future[Batch]] = field(default_factory=list)


_worker = Worker(most_waiting=BATCHES_IN_HAND, processes=WORKERS)
_reckonings = LRUCache[Hashable, Reckoning](maxsize=32)
_lock = Lock()


def outlook(state: State) -> int:
    """Differs whenever anything that a forecast rests on does, within one tournament."""
    return hash(tuple(fact.serial for fact in state.standing()))


def forecast_so_far(tournament: Hashable, state: State, order: DrawOrder) -> Forecast:
    """Never waits. `order` is how the draw would be made, if it has not been."""
    habits = tuple(entrant.habit for entrant in state.entrants.values())
    key = tournament, state.ruleset, outlook(state), habits, repr(order)
    with _lock:
        reckoning = _reckonings.setdefault(key, Reckoning())
        for job in [job for job in reckoning.jobs if job.done()]:
            if not job.cancelled() and job.exception():
                # It keeps its place, since another would only raise again.
                continue
            reckoning.jobs.remove(job)
            # Once finished it stays as it is, so that prices made from it hold still.
            if not job.cancelled() and not reckoning.so_far.is_finished:
                reckoning.so_far = reckoning.so_far.plus(job.result())
        shared = Shared(state)
        while len(reckoning.jobs) < BATCHES_IN_HAND and not reckoning.so_far.is_finished:
            offered = _worker.offer(ride_a_batch, shared, order)
            if offered is None:
                break
            reckoning.jobs.append(offered)
        return reckoning.so_far


def ride_a_batch(state: State, order: DrawOrder) -> Batch:
    rng, began = Random(), process_time()

    def check() -> None:
        if process_time() - began > LONGEST_RUN_SECONDS:
            raise _TooSlow

    def has_time() -> bool:
        return process_time() - began < BATCH_SECONDS

    counts = None
    with suppress(_TooSlow):
        counts = simulate(state, order, ENOUGH_RUNS, rng, check, has_time)
    return counts, process_time() - began
