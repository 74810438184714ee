"""Which day each bout and round is on."""

from tournament.progress import places
from tournament.progress.facts import BoutDay, StageDay
from tournament.progress.state import State


def day_of(state: State, bout: int) -> int:
    """A bout that was left unridden, or has been reopened, is on today."""
    if call := state.calls.get(bout):
        return call.day
    planned = state.bout_days.get(bout) or state.stage_days[state.fixtures[bout].pairing.stage]
    return max(planned.day, state.today)


def is_due(state: State, bout: int) -> bool:
    return bout not in state.results and day_of(state, bout) == state.today


def plan_bout(state: State, bout: int, day: int) -> None:
    state.strike(state.bout_days.of(bout))
    state.record(BoutDay(bout, day))


def plan_stage(state: State, stage: int, day: int) -> None:
    state.strike(state.stage_days.of(stage))
    state.record(StageDay(stage, day))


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
