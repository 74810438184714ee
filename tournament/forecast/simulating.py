"""Counting how far each knight goes over many rehearsals."""

from collections import Counter, defaultdict
from collections.abc import Callable
from random import Random

from tournament.brackets.base import Shape
from tournament.brackets.pairing import Origin
from tournament.forecast.counts import Counts
from tournament.forecast.rehearsal import ride_the_rest
from tournament.progress import draw, honours, places
from tournament.progress.draw import DrawOrder
from tournament.progress.facts import Fixture
from tournament.progress.state import State

UNEARNED = frozenset({Origin.SEED, Origin.LOSER, Origin.KNIGHT})


def simulate(
    state: State,
    order: DrawOrder,
    runs: int,
    rng: Random,
    check: Callable[[], None] = lambda: None,
    has_time: Callable[[], bool] = lambda: True,
) -> Counts:
    """The state is left as it is. If it has no draw, each run makes its own by `order`.

    `check` may raise to give up. `has_time` is asked between runs, and ends them early.
    """
    stages = _stages_to_reach(_drawn_copy(state, order, rng), state)
    reached: dict[str, Counter[int]] = {title: Counter() for title in stages}
    won: Counter[int] = Counter()
    made = 0
    while made < runs and (not made or has_time()):
        made += 1
        run = _drawn_copy(state, order, rng)
        ride_the_rest(run, rng, check)
        for title, bouts in stages.items():
            reached[title].update(k for bout in bouts for k in places.knights_in(run, bout))
        if champion := honours.champion(run):
            won[champion] += 1
    return Counts(made, reached, won)


def _drawn_copy(state: State, order: DrawOrder, rng: Random) -> State:
    copy = state.scratch_copy()
    if not copy.is_drawn:
        draw.make_draw(copy, order, rng)
    return copy


def _stages_to_reach(drawn: State, now: State) -> dict[str, list[int]]:
    """The rounds still to come on the road to the title that a knight has to win a place in.

    That road is the first tree. A table has none: everyone rides all of its rounds.
    """
    format_ = drawn.format
    road = next((panel.sections for panel in format_.panels() if panel.shape is Shape.TREE), ())
    by_stage: defaultdict[int, list[Fixture]] = defaultdict(list)
    for fixture in places.running_order(drawn):
        if fixture.pairing.section in road:
            by_stage[fixture.pairing.stage].append(fixture)
    return {
        format_.stages[stage - 1].title: [fixture.bout for fixture in fixtures]
        for stage, fixtures in by_stage.items()
        if UNEARNED.isdisjoint(source.origin for f in fixtures for source in f.pairing.sources)
        if any(fixture.bout not in now.calls for fixture in fixtures)
    }
