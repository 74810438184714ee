"""Odds by riding every roll and every choice, which needs nothing of a ruleset but its rules."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, partial
from itertools import count, product
from math import prod
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from jousting.dice import Throw
from jousting.fields import Rules
from jousting.odds import position as released
from jousting.odds.chances import NEGLIGIBLE, Odds
from jousting.questions import Afoot, Answer, Habit, Question, Roll, Script, Verdict
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.rulesets.tables import chances_of
from jousting.tilt import Entry, Position, Snapshot, Tilt

P = TypeVar("P", bound=Hashable)
T = TypeVar("T")

Sequels = Mapping[Position | Odds, float]
"""The chance of each thing that a pass can lead to: another pass, or a result."""

MOST_PASSES = 10_000
ENDLESS_HP = 1_000_000


def explore(start: P, sequels_of: Callable[[P], Mapping[P | Odds, float]]) -> Odds:
    """Follow the chances a pass at a time. Positions and results are numbered as they are met."""
    numbers: defaultdict[P | Odds, int] = defaultdict(count().__next__)
    ways: dict[int, tuple[NDArray[np.intp], NDArray[np.float64]]] = {}
    chances = np.ones(numbers[start] + 1)
    for _ in range(MOST_PASSES):
        met = list(numbers)
        riding = [n for n in np.flatnonzero(chances).tolist() if not isinstance(met[n], Odds)]
        if chances[riding].sum() < NEGLIGIBLE:
            ended = zip(met, chances.tolist(), strict=True)
            return Odds.mixed((end, chance) for end, chance in ended if isinstance(end, Odds))
        for n in set(riding) - ways.keys():
            sequels = sequels_of(cast(P, met[n]))
            ways[n] = np.array([numbers[s] for s in sequels]), np.array(list(sequels.values()))
        before, chances = chances, np.pad(chances, (0, len(numbers) - len(met)))
        chances[riding] = 0
        for n in riding:
            chances[ways[n][0]] += before[n] * ways[n][1]
    raise Refusal("This bout might never end, so it has no odds.")


class Passes:
    """Where a pass between these two knights can lead."""

    def __init__(self, ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry]) -> None:
        self.ruleset, self.tilt = ruleset, Tilt(rules, entries, ruleset.lowest_hp)
        self._ridden, self._judged = cache(self._ride), cache(self._judge)

    def sequels(self, position: Position) -> Sequels:
        sequels: defaultdict[Position | Odds, float] = defaultdict(float)
        for after, reached in self._after_a_pass(position):
            for sequel, chance in self._judged(after):
                sequels[sequel] += reached * chance
        return sequels

    def _after_a_pass(self, position: Position) -> Iterator[tuple[Position, float]]:
        if not self.ruleset.passes_are_alike:
            yield from self._ride(position).items()
            return
        # One pass between knights whom nothing can wear down shows what every pass does.
        first, second = (Snapshot(ENDLESS_HP, each.luck, memory=each.memory) for each in position)
        add_first, add_second = (cache(partial(self._add, side, position[side])) for side in (0, 1))
        for (one, other), chance in self._ridden((first, second)).items():
            yield (add_first(one), add_second(other)), chance

    def _add(self, side: int, before: Snapshot, change: Snapshot) -> Snapshot:
        hp, lowest = before.hp + change.hp - ENDLESS_HP, self.ruleset.lowest_hp
        spared = 0 if lowest is None else max(lowest - hp, 0)
        return change._replace(
            hp=hp + spared,
            damage=before.damage + change.damage - spared,
            out=change.out or self.ruleset.is_spent(self.tilt.riders[side].stats, hp),
            score=before.score + change.score,
            scored_passes=before.scored_passes,
        )

    def _ride(self, position: Position) -> Mapping[Position, float]:
        after: defaultdict[Position, float] = defaultdict(float)
        for reached, _, chance in self._every_way(self.ruleset.ride_pass, position):
            after[reached] += chance
        return after

    def _judge(self, position: Position) -> list[tuple[Position | Odds, float]]:
        out = position[0].out, position[1].out
        return [
            (Odds.certain(outcome.winner, out) if outcome else after, chance)
            for after, outcome, chance in self._every_way(self.ruleset.judge, position)
        ]

    def _every_way(
        self, begin: Callable[[Tilt], Script[T]], position: Position
    ) -> Iterator[tuple[Position, T, float]]:
        """A script cannot be copied halfway, so each run of answers is given from its start."""
        untried: list[tuple[list[Sequence[Answer]], float]] = [([], 1.0)]
        while untried:
            given, chance = untried.pop()
            self.tilt.start_from(position)
            script = begin(self.tilt)
            try:
                questions = next(script)
                for answers in given:
                    questions = script.send(answers)
            except StopIteration as end:
                yield self.tilt.position, end.value, chance
                continue
            for ways in product(*map(answers_to, questions)):
                answers, chances = zip(*ways, strict=True)
                untried.append(([*given, answers], chance * prod(chances)))


def answers_to(question: Question) -> list[tuple[Answer, float]]:
    """Each answer with its chance, when nobody is consulted."""
    if isinstance(question, Roll):
        return [(Throw(total), chance) for total, chance in chances_of(question.dice).items()]
    if isinstance(question, Afoot):
        return [(Verdict(0), 0.5), (Verdict(1), 0.5)]
    if habitual := question.by_habit.get(Habit.ALWAYS_SAVE):
        return [(habitual, 1.0)]
    return [(option.key, 1 / len(question.options)) for option in question.options]


def ride_every_roll(
    ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], position: released.Position
) -> Mapping[released.Position | Odds, float]:
    """Released before `Passes`, and knows nothing of scores."""
    sequels = Passes(ruleset, rules, entries).sequels(
        (Snapshot(*position[0]), Snapshot(*position[1]))
    )
    return {s if isinstance(s, Odds) else released.footings(s): p for s, p in sequels.items()}
