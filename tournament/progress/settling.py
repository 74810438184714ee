"""What follows by itself from the results: byes, who leaves a pool, and the next pairings."""

from collections.abc import Sequence
from operator import attrgetter

from jousting.endings import Ending
from tournament.brackets.pairing import Origin, Pairing, Vacancy, seed
from tournament.progress import calling, places, timetable
from tournament.progress.facts import Fixture, Qualifiers, Result
from tournament.progress.state import State, kept_with_the_fixtures


def settle(state: State) -> None:
    """Bring the bracket up to date. Anything that can change who is where ends with this."""
    if not state.is_drawn:
        return
    _name_qualifiers(state)
    _pass_byes(state)
    while _pair_next_stage(state):
        _pass_byes(state)
    if state.crowns and not all_decided(state):
        # The title is to be ridden for after all.
        state.strike(state.crowns)


def add_fixtures(state: State, pairings: Sequence[Pairing]) -> range:
    """Number the new bouts on from the last, and return their numbers."""
    first = max((fixture.bout for fixture in state.fixtures), default=0) + 1
    for number, pairing in enumerate(pairings, start=first):
        state.record(Fixture(number, pairing))
    return range(first, first + len(pairings))


def all_decided(state: State) -> bool:
    """Challenges aside."""
    return _are_decided(state, places.for_the_title(state))


def _are_decided(state: State, fixtures: Sequence[Fixture]) -> bool:
    # The last bout is the likeliest to say no.
    return state.results.has_all(map(attrgetter("bout"), reversed(fixtures)))


def _pass_byes(state: State) -> None:
    for bout in _may_be_byes(state):
        if call := state.calls.get(bout):
            # A bye is only bookkeeping, so it is redone when its places change.
            if not places.decides_itself(call.knights) or places.still_stands(state, call):
                continue
            state.strike([call], state.results.of(bout))
        knights = places.from_sources(state, bout)
        if places.decides_itself(knights):
            calling.record_call(state, bout, knights)
            winner = next((knight for knight in knights if isinstance(knight, int)), None)
            ending = Ending.BYE if Vacancy.BYE in knights else Ending.WALKOVER
            state.record(Result(bout, winner, ending))


@kept_with_the_fixtures
def _may_be_byes(state: State) -> Sequence[int]:
    """All but those between two of the first seeds. A latecomer's bout was a bye, so it counts."""
    drawn = {seed(number) for number in range(1, state.format.size + 1)}
    order = places.running_order(state)
    return [fixture.bout for fixture in order if not drawn.issuperset(fixture.pairing.sources)]


def _name_qualifiers(state: State) -> None:
    """A pool's qualifiers follow who is fit, until a bout that they lead to has begun."""
    pools = _pools(state)
    if not pools:
        return
    fixed = places.sections_built_upon(state)
    if pools <= fixed:
        return
    sections = places.by_section(state)
    is_any_over = any(_are_decided(state, sections[pool]) for pool in pools)
    through = state.format.qualifiers(places.board(state)) if is_any_over else {}
    for pool in sorted(pools - fixed):
        named = state.qualifiers.get(pool)
        knights = tuple(through.get(pool, ()))
        if not named or named.knights != knights:
            state.strike(state.qualifiers.of(pool))
            if knights:
                state.record(Qualifiers(pool, knights))


@kept_with_the_fixtures
def _pools(state: State) -> frozenset[str]:
    sources = (source for fixture in state.fixtures for source in fixture.pairing.sources)
    return frozenset(source.pool for source in sources if source.origin is Origin.RANK)


def _pair_next_stage(state: State) -> bool:
    """Not before its day, so that the night's healing decides who is fit to be paired."""
    unpaired = timetable.unpaired_stages(state) if all_decided(state) else {}
    if not unpaired:
        return False
    stage, today = min(unpaired), state.today
    pairings = state.format.pair(stage, places.board(state)) if unpaired[stage] == today else []
    if not pairings:
        return False
    add_fixtures(state, pairings)
    if state.stage_days[stage].day > today:
        # A stage that might not have been needed goes wherever the one before it was moved.
        timetable.plan_stage(state, stage, today)
    return True
