"""Which day each bout and round is on."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import attrgetter

from tournament.progress import places
from tournament.progress.facts import BoutDay, StageDay
from tournament.progress.state import State, kept_with_the_bracket, kept_with_the_fixtures


def day_of(state: State, bout: int) -> int:
    """A bout that was left unridden, or has been reopened, is on today."""
    if call := state.calls.get(bout):
        return call.day
    planned = state.bout_days.get(bout) or state.stage_days[state.fixtures[bout].pairing.stage]
    return max(planned.day, state.today)


@kept_with_the_bracket
def bouts_by_day(state: State) -> Mapping[int, Mapping[int, list[int]]]:
    """Each day's bouts by stage, byes aside. The unmoved bouts of a stage are dated together."""
    days: dict[int, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    dated_apart = {fact.bout for register in (state.calls, state.bout_days) for fact in register}
    for stage, bouts in _by_stage(state).items():
        if dated_apart.isdisjoint(bouts):
            days[day_of(state, bouts[0])][stage] = bouts
            continue
        for bout in bouts:
            if not (call := state.calls.get(bout)):
                days[day_of(state, bout)][stage].append(bout)
            elif not places.decides_itself(call.knights):
                days[call.day][stage].append(bout)
    return dict(days)


@kept_with_the_fixtures
def _by_stage(state: State) -> Mapping[int, list[int]]:
    stages = groupby(places.running_order(state), attrgetter("pairing.stage"))
    return {stage: [fixture.bout for fixture in fixtures] for stage, fixtures in stages}


@kept_with_the_bracket
def to_be_called(state: State, day: int) -> Sequence[int]:
    """In running order. The unmoved bouts of a stage are dated together."""
    due: list[int] = []
    for bouts in _by_stage(state).values():
        uncalled = state.calls.without(bouts)
        if state.bout_days.count_among(uncalled):
            due += [bout for bout in uncalled if day_of(state, bout) == day]
        elif uncalled and day_of(state, uncalled[0]) == day:
            due += uncalled
    return due


def is_due(state: State, bout: int) -> bool:
    return bout not in state.results and day_of(state, bout) == state.today


def plan_bout(state: State, bout: int, day: int) -> None:
    state.strike(state.bout_days.of(bout))
    state.record(BoutDay(bout, day))


def plan_stage(state: State, stage: int, day: int) -> None:
    state.strike(state.stage_days.of(stage))
    state.record(StageDay(stage, day))


@kept_with_the_bracket
def unpaired_stages(state: State) -> dict[int, int]:
    """The stages whose bouts do not exist yet, each with the earliest day that it can be on."""
    stages = state.format.stages
    if not stages[-1].paired_later:
        return {}
    paired = places.for_the_title(state)
    last_paired = paired[-1].pairing.stage
    if last_paired == len(stages):
        return {}
    # A bout that has been called is on today at the latest.
    to_come = (day_of(state, f.bout) for f in paired if f.bout not in state.calls)
    day = max(to_come, default=state.today)
    days = {}
    for stage in range(last_paired + 1, len(stages) + 1):
        # A stage that may not be needed follows hard on the one before it.
        planned = day if stages[stage - 1].if_needed else state.stage_days[stage].day
        days[stage] = day = max(day, planned)
    return days
