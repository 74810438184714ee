"""A pass as tables of chances, which odds and forecasts read far faster than they can ride it."""

from abc import ABC, abstractmethod
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from enum import IntEnum
from functools import cache, cached_property
from itertools import accumulate
from random import Random
from typing import ClassVar, NamedTuple, TypeVar

from jousting.dice import Dice
from jousting.events import Cause
from jousting.fields import Rules, Stats
from jousting.tilt import Entry, Rider, Tilt

T = TypeVar("T")


class Jolt(IntEnum):
    NONE = 0
    SAVE = 1
    """Only a blow that does damage can call for a save."""
    FALL = 2


class Blow(NamedTuple):
    damage: int
    jolt: Jolt


class Clash(dict[tuple[Blow, Blow], float]):
    """The chance of each pair of blows: the one that the first knight takes, and the second."""

    def draw(self, rng: Random) -> tuple[Blow, Blow]:
        blows, bounds = self._ladder
        return blows[bisect(bounds, rng.random())]

    @cached_property
    def _ladder(self) -> tuple[list[tuple[Blow, Blow]], list[float]]:
        return ladder_of(self)


class PassTables(ABC):
    """A pass as chances, with luck kept for saves.

    Both knights must be able to ride on; they clash; then each tries to survive and to stay
    seated, and the bout is judged by falls. A ruleset of another shape declares no tables.
    """

    falls_when_out: ClassVar[bool] = False
    """Whether being put out counts as being unhorsed, whatever the blow."""

    @abstractmethod
    def clash(self, rules: Rules, entries: tuple[Entry, Entry]) -> Clash:
        """It may depend on stats and modifiers, but not on wounds or luck."""

    def rides_on(self, rules: Rules, stats: Stats, hp: int) -> float:
        """The chance of beginning a pass with these hit points, and not collapsing."""
        return 1.0

    def survives(self, rules: Rules, stats: Stats, hp: int) -> float:
        """The chance of not being put out by losing the point that leaves these hit points."""
        return 1.0

    def saves(self, rules: Rules, stats: Stats, luck: int) -> Mapping[int, float]:
        """The chance of making a save, by the luck that it costs. Failing one costs none."""
        return {}

    def draw(
        self,
        tilt: Tilt,
        clash: Clash,
        is_spent: Callable[[Stats, int], bool],
        spends_luck: Sequence[bool],
        rng: Random,
    ) -> None:
        """As many passes as it takes to give the bout something to judge, entered as one."""
        first, second = riders = tilt.riders
        rules, chance = tilt.rules, rng.random
        hp, luck, has_charged = [first.hp, second.hp], [first.luck, second.luck], False
        while not (first.down or second.down or first.out or second.out):
            for rider in riders:
                if chance() >= self.rides_on(rules, rider.stats, hp[rider.side]):
                    tilt.collapse(rider)
            if first.collapsed or second.collapsed:
                break
            has_charged = True
            for rider, (damage, jolt) in zip(riders, clash.draw(rng), strict=True):
                side, stats = rider.side, rider.stats
                hp[side] -= damage
                if damage and (
                    is_spent(stats, hp[side])
                    or chance() >= self._lasts(rules, stats, hp[side], damage)
                ):
                    tilt.put_out(rider)
                    if jolt is Jolt.FALL or self.falls_when_out:
                        tilt.unhorse(rider)
                elif jolt is Jolt.SAVE:
                    luck[side] -= self._save(tilt, rider, luck[side] * spends_luck[side], chance())
                elif jolt is Jolt.FALL:
                    tilt.unhorse(rider)
        if has_charged:
            tilt.charge()
        for rider in riders:
            tilt.hurt(rider, rider.hp - hp[rider.side], Cause.LANCE)
            if spent := rider.luck - luck[rider.side]:
                tilt.spend_luck(rider, spent, "to stay in the saddle")

    def _lasts(self, rules: Rules, stats: Stats, hp_left: int, damage: int) -> float:
        chance = 1.0
        for hp in range(hp_left, hp_left + damage):
            chance *= self.survives(rules, stats, hp)
        return chance

    def _save(self, tilt: Tilt, rider: Rider, luck: int, drawn: float) -> int:
        """Unhorse a knight who fails, and return the luck spent."""
        for cost, chance in self.saves(tilt.rules, rider.stats, luck).items():
            if (drawn := drawn - chance) < 0:
                return cost
        tilt.unhorse(rider)
        return 0


def ladder_of(chances: Mapping[T, float]) -> tuple[list[T], list[float]]:
    """The outcomes, and the bounds among which a number from 0 to 1 is bisected to pick one."""
    return list(chances), list(accumulate(chances.values()))[:-1]


@cache
def chances_of(dice: Dice) -> Mapping[int, float]:
    """How likely each total is, for dice of one kind."""
    ways = Counter([dice.bonus])
    for _ in range(dice.count):
        before, ways = ways, Counter()
        for total, count in before.items():
            for face in range(1, dice.sides + 1):
                ways[total + face] += count
    return {total: count / dice.sides**dice.count for total, count in ways.items()}
