"""Who is in each place of the bracket, and how far each bout has got."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import groupby
from operator import attrgetter

from jousting.endings import Ending
from tournament.brackets.board import Board, Listed
from tournament.brackets.pairing import CHALLENGE, Occupant, Origin, Source, Vacancy, seed
from tournament.progress import ledger
from tournament.progress.facts import Call, Fixture, Leaving, Seat
from tournament.progress.state import (
    State,
    kept_until_any_fact,
    kept_with_the_bracket,
    kept_with_the_fixtures,
)

Places = tuple[Occupant, Occupant]


class Phase(StrEnum):
    WAITING = "waiting"
    READY = "ready"
    CALLED = "called"
    DECIDED = "decided"


def phase(state: State, bout: int) -> Phase:
    if bout in state.calls:
        return Phase.DECIDED if bout in state.results else Phase.CALLED
    return Phase.WAITING if Vacancy.UNKNOWN in from_sources(state, bout) else Phase.READY


def occupants(state: State, bout: int) -> Places:
    call = state.calls.get(bout)
    return call.knights if call else from_sources(state, bout)


def knights_in(state: State, bout: int) -> list[int]:
    return [knight for knight in occupants(state, bout) if isinstance(knight, int)]


def has_player(state: State, bout: int) -> bool:
    return any(state.entrants[knight].player for knight in knights_in(state, bout))


def from_sources(state: State, bout: int) -> Places:
    first, second = state.fixture(bout).pairing.sources
    one, other = _occupant(state, first), _occupant(state, second)
    return (stand_in(state, one), stand_in(state, other)) if state.absences else (one, other)


@kept_with_the_fixtures
def as_drawn(state: State) -> Mapping[int, Places]:
    """The places of the bouts between two knights of the draw, which in a table is every one."""
    seated = {seed(seat.seed) for seat in state.seats}
    bouts = (each.bout for each in state.fixtures if seated.issuperset(each.pairing.sources))
    return {bout: from_sources(state, bout) for bout in bouts}


def awaited(state: State, source: Source) -> Source:
    """What a place that is not yet known waits for. A bout against a bye decides nothing."""
    while source.origin is Origin.WINNER:
        knights = from_sources(state, source.number)
        if set(knights) != {Vacancy.BYE, Vacancy.UNKNOWN}:
            break
        source = state.fixtures[source.number].pairing.sources[knights.index(Vacancy.UNKNOWN)]
    return source


def still_stands(state: State, call: Call) -> bool:
    """Whether the bracket still leads to the pairing that was called."""
    return from_sources(state, call.bout) == tuple(stand_in(state, k) for k in call.knights)


def stand_in(state: State, occupant: Occupant) -> Occupant:
    """Whoever now rides in this knight's place."""
    while (absence := state.absences.get(occupant)) and absence.substitute:
        occupant = absence.substitute
    return occupant


def _occupant(state: State, source: Source) -> Occupant:
    match source.origin:
        case Origin.SEED:
            seat = state.seats.get(source.number)
            return seat.knight if seat else Vacancy.BYE
        case Origin.WINNER:
            return _winner(state, source.number)
        case Origin.LOSER:
            return _loser(state, source.number)
        case Origin.KNIGHT:
            return source.number
        case Origin.RANK:
            return _qualifier(state, source.pool, source.number)
        case Origin.BYE:
            return Vacancy.BYE


def _winner(state: State, bout: int) -> Occupant:
    result = state.results.get(bout)
    if result is None:
        return Vacancy.UNKNOWN
    if result.winner:
        return result.winner
    return Vacancy.BYE if set(state.calls[bout].knights) == {Vacancy.BYE} else Vacancy.NOBODY


def _loser(state: State, bout: int) -> Occupant:
    result = state.results.get(bout)
    if result is None:
        return Vacancy.UNKNOWN
    first, second = knights = state.calls[bout].knights
    if Vacancy.BYE in knights:
        return Vacancy.BYE
    if result.winner is None:
        return Vacancy.NOBODY
    return second if first == result.winner else first


def _qualifier(state: State, pool: str, rank: int) -> Occupant:
    through = state.qualifiers.get(pool)
    if through is None:
        return Vacancy.UNKNOWN
    return through.knights[rank - 1] or Vacancy.NOBODY


def decides_itself(knights: Places) -> bool:
    """A bye, or a bout that nobody reached. A walkover, by contrast, waits to be called."""
    first, second = knights
    if isinstance(first, int) and isinstance(second, int):
        return False
    return Vacancy.UNKNOWN not in knights and (Vacancy.BYE in knights or first == second)


def is_begun(state: State, bout: int) -> bool:
    """Called by the game master, which a bye never is."""
    call = state.calls.get(bout)
    return call is not None and not decides_itself(call.knights)


@kept_with_the_fixtures
def running_order(state: State) -> Sequence[Fixture]:
    """By stage and number, but a table's round opens with knights who did not close the last."""
    planned = sorted(state.fixtures, key=attrgetter("pairing.stage", "bout"))
    order: list[Fixture] = []
    closed: dict[str, set[Source]] = {}
    for (_, section), group in groupby(planned, attrgetter("pairing.stage", "pairing.section")):
        bouts = list(group)
        if tired := closed.get(section):
            rested = (n for n, each in enumerate(bouts) if tired.isdisjoint(each.pairing.sources))
            bouts.insert(0, bouts.pop(next(rested, 0)))
        closed[section] = {each for each in bouts[-1].pairing.sources if each.origin is Origin.SEED}
        order += bouts
    return order


@kept_with_the_fixtures
def for_the_title(state: State) -> Sequence[Fixture]:
    """The running order without the challenges."""
    return [fixture for fixture in running_order(state) if fixture.pairing.section != CHALLENGE]


@kept_with_the_fixtures
def by_section(state: State) -> Mapping[str, Sequence[Fixture]]:
    """Each in running order."""
    sections = defaultdict(list)
    for fixture in running_order(state):
        sections[fixture.pairing.section].append(fixture)
    return dict(sections)


@kept_with_the_fixtures
def feeders(state: State) -> dict[int, list[int]]:
    """For each bout, those whose results fill its places."""
    in_section = defaultdict(list)
    for fixture in state.fixtures:
        in_section[fixture.pairing.section].append(fixture.bout)
    return {
        fixture.bout: [
            feeder
            for source in fixture.pairing.sources
            for feeder in ([source.bout] if source.bout else in_section.get(source.pool, []))
        ]
        for fixture in state.fixtures
    }


def built_upon(state: State) -> set[int]:
    """The bouts that lead, however far on, to one that has begun."""
    fed_from = feeders(state)
    found: set[int] = set()
    for bout in _fed_last_first(state):
        if bout in found or is_begun(state, bout):
            found.update(fed_from[bout])
    return found


@kept_with_the_fixtures
def _fed_last_first(state: State) -> Sequence[int]:
    return sorted((bout for bout, fed_from in feeders(state).items() if fed_from), reverse=True)


@kept_with_the_bracket
def sections_built_upon(state: State) -> set[str]:
    return {state.fixtures[bout].pairing.section for bout in built_upon(state)}


@kept_with_the_bracket
def edition(state: State) -> object:
    """A mark that stays the same for as long as the bracket does."""
    return object()


def in_progress(state: State) -> list[Call]:
    if len(state.calls) == len(state.results):
        return []
    return list(_undecided_calls(state))


@kept_with_the_bracket
def _undecided_calls(state: State) -> Sequence[Call]:
    return sorted((c for c in state.calls if c.bout not in state.results), key=lambda c: c.serial)


@kept_with_the_bracket
def seats_by_knight(state: State) -> dict[int, Seat]:
    """A substitute shares the seat of the knight replaced."""
    seats = {seat.knight: seat for seat in state.seats}
    for absence in sorted(state.absences, key=lambda absence: absence.serial):
        if absence.substitute:
            seats[absence.substitute] = seats[absence.knight]
    return seats


def board(state: State, section: str | None = None) -> Board:
    """With a `section`, it has only that one's bouts."""
    return replace(_board_but_for_fitness(state, section), unfit=unfit(state))


@kept_until_any_fact
def unfit(state: State) -> frozenset[int]:
    return frozenset(k for k in seats_by_knight(state) if not ledger.is_fit(state, k))


@kept_with_the_bracket
def _board_but_for_fitness(state: State, section: str | None) -> Board:
    seats = seats_by_knight(state)
    fixtures = by_section(state)[section] if section else for_the_title(state)
    return Board(
        bouts=[_listed(state, fixture) for fixture in fixtures],
        seeds={knight: seat.seed for knight, seat in seats.items()},
        lots={knight: seat.lot for knight, seat in seats.items()},
        unfit=frozenset(),
        replaced={a.knight for a in state.absences if a.reason == Leaving.REPLACED},
        disqualified={a.knight for a in state.absences if a.reason == Leaving.DISQUALIFIED},
    )


def _listed(state: State, fixture: Fixture) -> Listed:
    bout, pairing = fixture.bout, fixture.pairing
    call, result = state.calls.get(bout), state.results.get(bout)
    if call is None:
        return Listed(bout, pairing, from_sources(state, bout))
    begun = not decides_itself(call.knights)
    if result is None:
        return Listed(bout, pairing, call.knights, begun)
    damage, falls = result.tolls if result.events else ((0, 0), (0, 0))
    return Listed(bout, pairing, call.knights, begun, result.ending, result.winner, damage, falls)


def was_ridden(ending: Ending) -> bool:
    """Released before an ending could say so itself."""
    return ending.was_ridden
