"""Making the draw, and unmaking it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from random import Random

from tournament.brackets import DEFAULT_FORMAT, FORMATS, Format
from tournament.brackets.spreading import spread
from tournament.progress import settling
from tournament.progress.facts import Absence, Draw, Leaving, Seat, StageDay
from tournament.progress.state import Stale, State


class Seeding(StrEnum):
    LOT = "lot"
    SKILL = "skill"
    ROSTER = "roster"


@dataclass(frozen=True)
class DrawOrder:
    seeding: Seeding = Seeding.LOT
    format_key: str = DEFAULT_FORMAT
    options: Mapping[str, str] = field(default_factory=dict)
    """The format's options as typed."""
    players_apart: bool = False


def make_draw(state: State, order: DrawOrder, rng: Random) -> None:
    if state.is_drawn:
        unmake_draw(state)
    options = FORMATS[order.format_key].read_options(order.options)
    draw = Draw(order.format_key, len(state.entrants), options)
    format_ = draw.format
    state.record(draw)
    knights = _seeded(state, order.seeding, rng)
    if order.players_apart:
        _keep_apart(knights, {k for k in knights if state.entrants[k].player}, format_)
    lots = rng.sample(range(1, len(knights) + 1), len(knights))
    for seed, (knight, lot) in enumerate(zip(knights, lots, strict=True), start=1):
        state.record(Seat(seed, knight, lot))
    for stage, day in enumerate(spread(format_.stages, state.days), start=1):
        state.record(StageDay(stage, day))
    settling.add_fixtures(state, format_.plan())
    settling.settle(state)


def has_begun(state: State) -> bool:
    return bool(state.replies) or any(result.ending.was_ridden for result in state.results)


def unmake_draw(state: State) -> None:
    if not state.is_drawn:
        raise Stale("The draw has not been made.")
    if has_begun(state):
        raise Stale("The first pass has been ridden, so the draw stands. Undo can take it back.")
    state.strike(state.draws, state.seats, state.stage_days, state.qualifiers, state.crowns)
    state.strike(state.fixtures, state.bout_days, state.modifiers, state.calls, state.results)
    for absence in [absence for absence in state.absences if absence.substitute]:
        state.strike([absence])
        state.record(Absence(absence.knight, Leaving.WITHDRAWN))


def _seeded(state: State, seeding: Seeding, rng: Random) -> list[int]:
    knights = sorted(state.entrants)
    if seeding is Seeding.LOT:
        rng.shuffle(knights)
    elif seeding is Seeding.SKILL:
        knights.sort(key=lambda k: state.ruleset.prowess(state.sheets[k].stats), reverse=True)
    return knights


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
