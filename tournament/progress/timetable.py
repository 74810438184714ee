"""Which day each bout and round is on."""

from tournament.brackets.pairing import CHALLENGE
from tournament.progress.state import State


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
