"""Asking a worker for a bout's exact odds, and keeping its answers."""

from collections.abc import Hashable, Mapping
from concurrent.futures import Future
from threading import Lock

from cachetools import LRUCache

from jousting.bout import Bout
from jousting.fields import Rules
from jousting.odds import Odds, odds_now
from jousting.questions import Answer
from jousting.rulesets import Ruleset
from jousting.tilt import Entry
from tournament.herald.worker import Worker
from tournament.progress import calling, places, riding
from tournament.progress.state import State

_worker = Worker(most_waiting=24)
_jobs = LRUCache[Hashable, Future[Odds]](maxsize=512)
_lock = Lock()


def conditions(state: State, bout: int) -> tuple[Rules, tuple[Entry, Entry]]:
    """As the bout was called, or as it would be now. It must have two knights."""
    if call := state.calls.get(bout):
        return call.rules, calling.entries_now(state, call)
    knights = places.knights_in(state, bout)
    return state.rules, calling.both(calling.entry(state, bout, knight) for knight in knights)


def ready_odds(state: State, bout: int) -> Odds | None:
    """None until they have been reckoned, which asking sets in hand."""
    rules, entries = conditions(state, bout)
    answers = {reply.question: reply.answer for reply in state.replies.of(bout)}
    ruleset = state.ruleset_of(bout)
    ridden = riding.so_far(state, bout) if bout in state.calls else Bout(ruleset, rules, entries)
    key = ruleset, repr(rules), repr(entries), ridden.position, ridden.judgement
    with _lock:
        job = _jobs.get(key)
        if job is None or job.cancelled():
            job = _worker.offer(_reckon, ruleset, rules, entries, answers)
            if job is None:
                return None
            _jobs[key] = job
    # A job that raised is kept, since it would only raise again.
    return job.result() if job.done() and not (job.cancelled() or job.exception()) else None


def _reckon(
    ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], answers: Mapping[int, Answer]
) -> Odds:
    return odds_now(Bout(ruleset, rules, entries, answers))
