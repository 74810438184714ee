"""Which day each bout is on, and moving it to another."""

from collections.abc import Collection

from jousting.refusal import Refusal
from tournament.brackets.pairing import CHALLENGE
from tournament.limits import MOST_DAYS
from tournament.progress import places
from tournament.progress.facts import BoutDay, StageDay
from tournament.progress.state import Stale, State


def day_of(state: State, bout: int) -> int:
    """A bout that was left unridden, or has been reopened, is on today."""
    if call := state.calls.get(bout):
        return call.day
    planned = state.bout_days.get(bout) or state.stage_days[state.fixtures[bout].pairing.stage]
    return max(planned.day, state.today)


def is_due(state: State, bout: int) -> bool:
    return bout not in state.results and day_of(state, bout) == state.today


def unpaired_stages(state: State) -> dict[int, int]:
    """The stages whose bouts do not exist yet, each with the earliest day that it can be on."""
    stages = state.format.stages
    if not stages[-1].paired_later:
        return {}
    drawn = [fixture for fixture in state.fixtures if fixture.pairing.section != CHALLENGE]
    day = max(state.today, *(day_of(state, fixture.bout) for fixture in drawn))
    days = {}
    for stage in range(max(fixture.pairing.stage for fixture in drawn) + 1, len(stages) + 1):
        # A stage that may not be needed follows hard on the one before it.
        planned = day if stages[stage - 1].if_needed else state.stage_days[stage].day
        days[stage] = day = max(day, planned)
    return days


def move_bout(state: State, bout: int, day: int) -> None:
    check_day(state, day)
    state.fixture(bout)
    if bout in state.calls:
        raise Stale(f"Bout {bout} has been called, so it stays where it is.")
    _put(state, bout, day)
    _keep_in_order(state, moved={bout})


def move_stage(state: State, stage: int, day: int) -> None:
    check_day(state, day)
    if stage not in state.stage_days:
        raise Stale("There is no such round now.")
    bouts = {
        f.bout for f in state.fixtures if f.pairing.stage == stage and f.bout not in state.calls
    }
    state.strike(state.stage_days.of(stage), *map(state.bout_days.of, bouts))
    state.record(StageDay(stage, day))
    earliest = unpaired_stages(state).get(stage, day)
    if earliest > day:
        raise Refusal(f"That round is paired from results that come on day {earliest}.")
    _keep_in_order(state, moved=bouts)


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
        state.strike([planned])
        state.record(StageDay(planned.stage, last - 1))
    for own in [own for own in state.bout_days if own.day == last]:
        _put(state, own.bout, last - 1)


def check_day(state: State, day: int) -> None:
    if not state.today <= day <= state.days:
        raise Refusal(f"Choose a day from {state.today} to {state.days}.")


def _put(state: State, bout: int, day: int) -> None:
    state.strike(state.bout_days.of(bout))
    state.record(BoutDay(bout, day))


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
            _put(state, bout, earliest)
