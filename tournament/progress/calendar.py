"""Moving bouts and rounds to other days, and adding and removing days."""

from collections.abc import Collection

from jousting.refusal import Refusal
from tournament.limits import MOST_DAYS
from tournament.progress import places, settling
from tournament.progress.state import Stale, State
from tournament.progress.timetable import day_of, plan_bout, plan_stage, unpaired_stages


def move_bout(state: State, bout: int, day: int) -> None:
    check_day(state, day)
    state.fixture(bout)
    if bout in state.calls:
        raise Stale(f"Bout {bout} has been called, so it stays where it is.")
    plan_bout(state, bout, day)
    _keep_in_order(state, moved={bout})


def move_stage(state: State, stage: int, day: int) -> None:
    check_day(state, day)
    if stage not in state.stage_days:
        raise Stale("There is no such round now.")
    bouts = {
        f.bout for f in state.fixtures if f.pairing.stage == stage and f.bout not in state.calls
    }
    state.strike(*map(state.bout_days.of, bouts))
    plan_stage(state, stage, day)
    earliest = unpaired_stages(state).get(stage, day)
    if earliest > day:
        raise Refusal(f"That round is paired from results that come on day {earliest}.")
    if earliest < day:
        raise Refusal("That round follows the one before it, and can be moved once it is needed.")
    _keep_in_order(state, moved=bouts)
    # A round that is paired later may now be due.
    settling.settle(state)


def add_day(state: State) -> None:
    if state.days >= MOST_DAYS:
        raise Refusal(f"A tournament lasts {MOST_DAYS} days at most.")
    state.set_terms(state.days + 1, state.rules)


def remove_last_day(state: State) -> None:
    """What was on it moves to the day before."""
    last = state.days
    if last == state.today:
        raise Refusal("The last day has begun, so it cannot be removed.")
    state.set_terms(last - 1, state.rules)
    for planned in [planned for planned in state.stage_days if planned.day == last]:
        plan_stage(state, planned.stage, last - 1)
    for own in [own for own in state.bout_days if own.day == last]:
        plan_bout(state, own.bout, last - 1)
    settling.settle(state)


def check_day(state: State, day: int) -> None:
    if not state.today <= day <= state.days:
        raise Refusal(f"Choose a day from {state.today} to {state.days}.")


def _keep_in_order(state: State, moved: Collection[int]) -> None:
    """Refuse a move to before a feeder; what a moved bout feeds is put off with it."""
    feeders = places.feeders(state)
    for fixture in places.running_order(state):
        bout = fixture.bout
        if bout in state.calls or not feeders[bout]:
            continue
        latest = max(feeders[bout], key=lambda feeder: day_of(state, feeder))
        earliest = day_of(state, latest)
        if day_of(state, bout) < earliest:
            if bout in moved:
                raise Refusal(f"Bout {bout} waits for bout {latest}, which is on day {earliest}.")
            plan_bout(state, bout, earliest)
