"""Odds by sampling, for a bout on points whose exact ones would take too long."""

from bisect import bisect
from collections import Counter
from collections.abc import Callable
from functools import cache
from random import Random
from typing import TypeVar

from jousting.fields import Rules
from jousting.odds.chances import Estimate, Odds
from jousting.odds.sampling import answer_by_chance
from jousting.questions import Habit, Script
from jousting.rulesets import Ruleset
from jousting.rulesets.tables import ladder_of
from jousting.rulesets.tolls import Memories, Outcomes, Toll, take
from jousting.tilt import Entry, Position, Snapshot, Tilt

T = TypeVar("T")

MOST_BOUTS, MOST_PASSES_DRAWN = 20_000, 100_000
PASSES_RIDDEN = 2_000
"""Where even one pass has too many outcomes to list, these stand for them."""


def estimate(
    ruleset: Ruleset,
    rules: Rules,
    entries: tuple[Entry, Entry],
    start: Position,
    outcomes_of: Callable[[Memories], Outcomes | None],
) -> Odds:
    """Always the same for the same bout, so that prices made from it hold still."""
    tilt, rng = Tilt(rules, entries, ruleset.lowest_hp), Random(0)

    @cache
    def ladder(memories: Memories) -> tuple[list[tuple[Toll, Toll]], list[float]]:
        return ladder_of(outcomes_of(memories) or _ridden(ruleset, rules, entries, memories, rng))

    ends: Counter[tuple[int | None, tuple[bool, bool]]] = Counter()
    bouts = passes = 0
    while bouts < MOST_BOUTS and passes < MOST_PASSES_DRAWN:
        tilt.start_from(start)
        first, second = tilt.riders
        outcome = None
        while outcome is None:
            tolls, bounds = ladder((first.memory, second.memory))
            take(tilt, tolls[bisect(bounds, rng.random())])
            outcome = _by_chance(ruleset.judge(tilt), rng)
            passes += 1
        ends[outcome.winner, (first.out, second.out)] += 1
        bouts += 1
    seen = Odds.mixed((Odds.certain(*end), count / bouts) for end, count in ends.items())
    return Estimate(seen.first, seen.second, seen.neither, seen.out)


def _ridden(
    ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], memories: Memories, rng: Random
) -> Outcomes:
    tilt = Tilt(rules, entries, ruleset.lowest_hp)
    first, second = (
        Snapshot(entry.stats["hp"], entry.luck, memory=memory)
        for entry, memory in zip(entries, memories, strict=True)
    )
    seen: Counter[tuple[Toll, Toll]] = Counter()
    for _ in range(PASSES_RIDDEN):
        tilt.start_from((first, second))
        _by_chance(ruleset.ride_pass(tilt), rng)
        one, other = (Toll(r.damage, r.down, r.score, r.memory) for r in tilt.riders)
        seen[one, other] += 1
    return {tolls: count / PASSES_RIDDEN for tolls, count in seen.items()}


def _by_chance(script: Script[T], rng: Random) -> T:
    habits = Habit.ALWAYS_SAVE, Habit.ALWAYS_SAVE
    try:
        questions = next(script)
        while True:
            questions = script.send([answer_by_chance(each, habits, rng) for each in questions])
    except StopIteration as end:
        result: T = end.value
        return result
