"""A bout's exact odds, if they are ready."""

from collections.abc import Mapping
from concurrent.futures import Future

from jousting.bout import Bout
from jousting.fields import Rules
from jousting.odds import Odds, odds_now
from jousting.odds.position import position_of
from jousting.questions import Answer
from jousting.rulesets import Ruleset
from jousting.tilt import Entry
from tournament.herald.worker import Worker
from tournament.progress import calling, places
from tournament.progress.state import State
from tournament.recent import Recent

_worker = Worker(most_waiting=24)
_jobs: Recent[Future[Odds]] = Recent(size=512)


def conditions(state: State, bout: int) -> tuple[Rules, tuple[Entry, Entry]]:
    """As the bout was called, or as it would be now. It must have two knights."""
    call = state.calls.get(bout)
    knights = places.knights_in(state, bout)
    first, second = call.entries if call else (calling.entry(state, bout, k) for k in knights)
    assert first is not None
    assert second is not None
    return call.rules if call else state.rules, (first, second)


def ready_odds(state: State, bout: int) -> Odds | None:
    """None until they have been reckoned, which asking sets in hand."""
    rules, entries = conditions(state, bout)
    answers = {reply.question: reply.answer for reply in state.replies.of(bout)}
    position = position_of(Bout(state.ruleset, rules, entries, answers))
    key = state.ruleset.key, repr(rules), repr(entries), position
    job = _jobs.get(key)
    if job is None or job.cancelled():
        job = _worker.offer(_reckon, state.ruleset, rules, entries, answers)
        if job is None:
            return None
        _jobs.put(key, job)
    return job.result() if job.done() and not job.cancelled() else None


def _reckon(
    ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], answers: Mapping[int, Answer]
) -> Odds:
    return odds_now(Bout(ruleset, rules, entries, answers))
