"""Making the draw, and unmaking it."""

from dataclasses import replace
from random import Random

from tournament.brackets import FORMATS
from tournament.brackets.pairing import CHALLENGE, Pairing, Source
from tournament.brackets.spreading import spread
from tournament.progress import settling, timetable
from tournament.progress.contests import field
from tournament.progress.facts import Draw, Fixture, Seat, StageDay
from tournament.progress.facts import Seeding as Seeding
from tournament.progress.seeding import DrawOrder as DrawOrder
from tournament.progress.seeding import seeded
from tournament.progress.seeding import to_be_drawn as to_be_drawn
from tournament.progress.state import Stale, State


def make_draw(state: State, order: DrawOrder, rng: Random) -> None:
    """Drawing again keeps the challenges and, if the bracket has the same shape, the programme."""
    earlier = state.copy() if state.is_drawn else None
    if earlier:
        unmake_draw(state)
    options = FORMATS[order.format_key].read_options(order.options)
    wishes = order.seeding, order.players_apart, order.rival, order.challenger, order.defender
    draw = Draw(order.format_key, len(to_be_drawn(state)), options, *wishes)
    format_ = draw.format
    knights = seeded(state, order, format_, rng)
    state.record(draw)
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
        day = timetable.day_of(earlier, fixture.bout)
        bout = add_challenge(state, fixture.pairing.sources, day)
        for ransom in earlier.ransoms.of(fixture.bout):
            state.record(replace(ransom, bout=bout))
        for remark in earlier.remarks.of(fixture.bout):
            state.record(replace(remark, bout=bout))


def is_rearranged(state: State) -> bool:
    """Whether a round or a bout has been moved. The draw's own days come before its first bout."""
    has_moved_bouts = len(state.bout_days) > len(challenges(state))
    return has_moved_bouts or any(day.serial > state.fixtures[1].serial for day in state.stage_days)


def challenges(state: State) -> list[Fixture]:
    return [fixture for fixture in state.fixtures if fixture.pairing.section == CHALLENGE]


def add_challenge(state: State, sources: tuple[Source, Source], day: int) -> int:
    pairing = Pairing(CHALLENGE, 1, len(state.format.stages) + 1, sources)
    (bout,) = settling.add_fixtures(state, [pairing])
    timetable.plan_bout(state, bout, day)
    return bout


def has_begun(state: State) -> bool:
    is_playing = bool(state.replies) or any(contest.began for contest in state.contests)
    return is_playing or any(result.ending.was_ridden for result in state.results)


def unmake_draw(state: State) -> None:
    if not state.is_drawn:
        raise Stale("The draw has not been made.")
    if has_begun(state):
        what = (
            "A side contest has begun" if field.begun(state) else "The first pass has been ridden"
        )
        raise Stale(f"{what}, so the draw stands. Undo can take it back.")
    state.strike(state.draws, state.seats, state.stage_days, state.qualifiers, state.crowns)
    state.strike(state.calls, state.results)
    state.strike_bouts(fixture.bout for fixture in state.fixtures)
