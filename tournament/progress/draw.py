"""Making the draw, and unmaking it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from random import Random

from tournament.brackets import DEFAULT_FORMAT, FORMATS, Format
from tournament.brackets.pairing import CHALLENGE, Pairing, Source
from tournament.brackets.spreading import spread
from tournament.progress import places, settling, timetable
from tournament.progress.facts import Draw, Fixture, Seat, StageDay
from tournament.progress.facts import Seeding as Seeding
from tournament.progress.state import Entrant, Stale, State


@dataclass(frozen=True)
class DrawOrder:
    seeding: Seeding = Seeding.LOT
    format_key: str = DEFAULT_FORMAT
    options: Mapping[str, str] = field(default_factory=dict)
    """The format's options as typed."""
    players_apart: bool = False


def make_draw(state: State, order: DrawOrder, rng: Random) -> None:
    """Drawing again keeps the challenges and, if the bracket has the same shape, the programme."""
    earlier = state.copy() if state.is_drawn else None
    if earlier:
        unmake_draw(state)
    options = FORMATS[order.format_key].read_options(order.options)
    knights = _seeded(state, order.seeding, rng)
    draw = Draw(order.format_key, len(knights), options, order.seeding, order.players_apart)
    format_ = draw.format
    state.record(draw)
    if order.players_apart:
        _keep_apart(knights, {k for k in knights if _rider(state, k).player}, format_)
    lots = rng.sample(range(1, len(knights) + 1), len(knights))
    for seed, (knight, lot) in enumerate(zip(knights, lots, strict=True), start=1):
        state.record(Seat(seed, knight, lot))
    for stage, day in enumerate(spread(format_.stages, state.days), start=1):
        state.record(StageDay(stage, day))
    settling.add_fixtures(state, format_.plan())
    if earlier:
        _carry_over(earlier, state)
    settling.settle(state)


def _carry_over(earlier: State, state: State) -> None:
    if is_rearranged(earlier) and earlier.format.plan() == state.format.plan():
        for planned in earlier.stage_days:
            if planned.stage in state.stage_days:
                timetable.plan_stage(state, planned.stage, planned.day)
        for own in earlier.bout_days:
            if own.bout in state.fixtures:
                timetable.plan_bout(state, own.bout, own.day)
    for fixture in challenges(earlier):
        add_challenge(state, fixture.pairing.sources, timetable.day_of(earlier, fixture.bout))


def is_rearranged(state: State) -> bool:
    """Whether a round or a bout has been moved. The draw's own days come before its first bout."""
    has_moved_bouts = len(state.bout_days) > len(challenges(state))
    return has_moved_bouts or any(day.serial > state.fixtures[1].serial for day in state.stage_days)


def to_be_drawn(state: State) -> list[int]:
    """A substitute has no place of their own, and rides in that of the knight replaced."""
    return sorted(state.entrants.keys() - {absence.substitute for absence in state.absences})


def challenges(state: State) -> list[Fixture]:
    return [fixture for fixture in state.fixtures if fixture.pairing.section == CHALLENGE]


def add_challenge(state: State, sources: tuple[Source, Source], day: int) -> int:
    pairing = Pairing(CHALLENGE, 1, len(state.format.stages) + 1, sources)
    (bout,) = settling.add_fixtures(state, [pairing])
    timetable.plan_bout(state, bout, day)
    return bout


def has_begun(state: State) -> bool:
    return bool(state.replies) or any(result.ending.was_ridden for result in state.results)


def unmake_draw(state: State) -> None:
    if not state.is_drawn:
        raise Stale("The draw has not been made.")
    if has_begun(state):
        raise Stale("The first pass has been ridden, so the draw stands. Undo can take it back.")
    state.strike(state.draws, state.seats, state.stage_days, state.qualifiers, state.crowns)
    state.strike(state.fixtures, state.bout_days, state.modifiers, state.calls, state.results)


def _seeded(state: State, seeding: Seeding, rng: Random) -> list[int]:
    knights = to_be_drawn(state)
    if seeding is Seeding.LOT:
        rng.shuffle(knights)
    elif seeding is Seeding.SKILL:
        stats = {knight: state.sheets[_rider(state, knight).number].stats for knight in knights}
        knights.sort(key=lambda knight: state.ruleset.prowess(stats[knight]), reverse=True)
    return knights


def _rider(state: State, knight: int) -> Entrant:
    rider = places.stand_in(state, knight)
    assert isinstance(rider, int)
    return state.entrants[rider]


def _keep_apart(knights: list[int], chosen: Collection[int], format_: Format) -> None:
    """Swap each chosen knight to the nearest of the seeds farthest from those before."""
    distance = dict.fromkeys(range(1, len(knights) + 1), len(knights) + 1)
    for knight in [knight for knight in knights if knight in chosen]:
        own = knights.index(knight) + 1
        seed = max(distance, key=lambda seed: (distance[seed], -abs(seed - own)))
        knights[own - 1], knights[seed - 1] = knights[seed - 1], knight
        del distance[seed]
        for other in distance:
            distance[other] = min(distance[other], format_.separation(seed, other))
