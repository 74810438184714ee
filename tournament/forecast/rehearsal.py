"""One simulated run of the rest of a tournament."""

from collections.abc import Callable
from random import Random

from jousting.odds.sampling import answer_by_chance, sample_bout
from jousting.questions import Habit
from tournament.brackets.pairing import Vacancy
from tournament.progress import (
    calling,
    honours,
    ledger,
    nights,
    places,
    riding,
    settling,
    timetable,
)
from tournament.progress.facts import Call
from tournament.progress.state import State


def ride_the_rest(state: State, rng: Random, check: Callable[[], None] = lambda: None) -> None:
    """`check` is called before each bout is ridden, and may raise to stop."""
    # Side contests are left out, but for the wounds that they have already given.
    state.strike(state.contests)
    for call in places.in_progress(state):
        check()
        _finish(state, call.bout, rng)
        settling.settle(state)
    _ride_day(state, rng, check)
    while not honours.is_over(state):
        nights.end_day(state, rng)
        _ride_day(state, rng, check)


def _finish(state: State, bout: int, rng: Random) -> None:
    """Dice already thrown stand, so this bout goes on roll by roll."""
    ride, habits = riding.Ride(state, bout, rng), _habits(state, state.calls[bout])
    # A secret choice is made afresh, or the forecast would give it away.
    for number, choice in ride.bout.sealed.items():
        ride.answer(number, answer_by_chance(choice, habits, rng))
    while questions := ride.bout.questions:
        for number, question in questions.items():
            ride.answer(number, answer_by_chance(question, habits, rng))


def _ride_day(state: State, rng: Random, check: Callable[[], None]) -> None:
    """Straight down the running order. Settling reads every bout, so it waits until needed."""
    while _ride_what_is_ready(state, rng, check):
        settling.settle(state)


def _ride_what_is_ready(state: State, rng: Random, check: Callable[[], None]) -> bool:
    decided, drawn = len(state.results), places.as_drawn(state)
    for bout in timetable.to_be_called(state, state.today):
        knights = drawn.get(bout) or _when_ready(state, bout)
        if knights and (call := calling.call(state, bout, knights)):
            check()
            _ride(state, call, rng)
    return len(state.results) > decided


def _when_ready(state: State, bout: int) -> places.Places | None:
    if bout in state.calls:
        return None
    knights = places.from_sources(state, bout)
    if Vacancy.UNKNOWN not in knights and not places.decides_itself(knights):
        return knights
    settling.settle(state)
    is_ready = places.phase(state, bout) is places.Phase.READY
    return places.from_sources(state, bout) if is_ready else None


def _ride(state: State, call: Call, rng: Random) -> None:
    entries = calling.both(call.entries)
    ridden = sample_bout(state.ruleset, call.rules, entries, _habits(state, call), rng)
    ledger.post(state, call, ridden.events)
    riding.record_result(state, call, ridden)


def _habits(state: State, call: Call) -> tuple[Habit, Habit]:
    first, second = call.knights
    assert isinstance(first, int)
    assert isinstance(second, int)
    return state.entrants[first].habit, state.entrants[second].habit
