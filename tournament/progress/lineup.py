"""Changing who rides where after the draw, without disturbing any result."""

from dataclasses import replace
from random import Random

from jousting.refusal import Refusal
from tournament.brackets.pairing import CHALLENGE, Origin, Source
from tournament.progress import (
    calendar,
    calling,
    draw,
    honours,
    places,
    roster,
    settling,
    timetable,
)
from tournament.progress.facts import Absence, Leaving, Seat
from tournament.progress.state import Stale, State
from tournament.rosters.recruit import Recruit


def unridden(state: State) -> list[int]:
    """The knights who can still change places, by seed."""
    seats = places.seats_by_knight(state)
    fixed = {
        seats[knight].seed
        for fixture in state.fixtures
        if fixture.pairing.section != CHALLENGE
        # A change of seeds cannot move a knight who was paired from the standings.
        if places.is_begun(state, fixture.bout) or fixture.pairing.names_its_knights
        for knight in places.knights_in(state, fixture.bout)
    }
    free = [
        k for k, seat in seats.items() if seat.seed not in fixed and places.stand_in(state, k) == k
    ]
    return sorted(free, key=lambda knight: seats[knight].seed)


def swap(state: State, first: int, second: int) -> None:
    if first == second:
        raise Refusal("Choose two different knights.")
    for knight in (first, second):
        if knight not in unridden(state):
            raise Refusal(f"{state.name(knight)} has already been called or paired to ride.")
    seats = places.seats_by_knight(state)
    state.strike([seats[first], seats[second]])
    state.record(replace(seats[first], seed=seats[second].seed))
    state.record(replace(seats[second], seed=seats[first].seed))
    _settle_undisturbed(state)


def substitute(state: State, knight: int, recruit: Recruit, rng: Random) -> None:
    """A new knight takes over every bout that `knight` has still to ride."""
    state.entrant(knight)
    calling.check_not_riding(state, knight)
    if knight not in replaceable(state):
        raise Refusal(f"{state.name(knight)} has no place left to give up.")
    (newcomer,) = roster.enter(state, [recruit], rng)
    state.strike(state.absences.of(knight))
    state.record(Absence(knight, Leaving.REPLACED, newcomer))
    _settle_undisturbed(state)


def replaceable(state: State) -> list[int]:
    if not state.is_drawn:
        return []
    to_ride = {
        knight
        for fixture in state.fixtures
        if fixture.bout not in state.calls and fixture.pairing.section != CHALLENGE
        for knight in places.knights_in(state, fixture.bout)
    }
    if state.format.seats_any_latecomer and timetable.unpaired_stages(state):
        to_ride |= {knight for knight in state.entrants if places.stand_in(state, knight) == knight}
    return sorted(to_ride)


def open_seeds(state: State) -> dict[int, int | None]:
    """Where a latecomer can ride: each bye's seed, with the knight who has that bye."""
    if state.format.seats_any_latecomer:
        more_rounds = timetable.unpaired_stages(state) and not honours.is_over(state)
        return {len(state.seats) + 1: None} if more_rounds else {}
    spent = places.built_upon(state)
    return {
        source.number: state.results[fixture.bout].winner
        for fixture in state.fixtures
        for source in fixture.pairing.sources
        if source.origin is Origin.SEED and source.number not in state.seats
        if fixture.bout not in spent
    }


def admit_latecomer(state: State, seed: int, recruit: Recruit, rng: Random) -> None:
    if seed not in open_seeds(state):
        raise Stale("That place is no longer open.")
    (newcomer,) = roster.enter(state, [recruit], rng)
    state.record(Seat(seed, newcomer, len(state.seats) + 1))
    _settle_undisturbed(state)


def challenge(state: State, first: int, second: int, day: int) -> int:
    """Add a bout outside the standings, and return its number."""
    if places.stand_in(state, first) == places.stand_in(state, second):
        raise Refusal("Choose two different knights.")
    for knight in (first, second):
        if knight in state.absences:
            raise Refusal(f"{state.name(knight)} has left the tournament.")
        state.entrant(knight)
    calendar.check_day(state, day)
    sources = Source(Origin.KNIGHT, first), Source(Origin.KNIGHT, second)
    return draw.add_challenge(state, sources, day)


def call_off(state: State, bout: int) -> None:
    if state.fixture(bout).pairing.section != CHALLENGE or bout in state.calls:
        raise Stale("Only a challenge that has not been called can be called off.")
    state.strike_bouts([bout])


def _settle_undisturbed(state: State) -> None:
    settling.settle(state)
    for call in state.calls:
        if not places.still_stands(state, call):
            raise Refusal(f"That would change bout {call.bout}, which has been called.")
