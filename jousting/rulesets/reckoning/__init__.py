"""What each ruleset's dice mean, apart from asking for them and telling them.

Riding a pass and tabulating its chances both read from here.
"""

from abc import ABC, abstractmethod
from bisect import bisect
from collections.abc import Mapping
from enum import IntEnum
from functools import cached_property
from itertools import accumulate
from random import Random
from typing import ClassVar, NamedTuple

from jousting.fields import Rules, Stats
from jousting.tilt import Entry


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
        return list(self), list(accumulate(self.values()))[:-1]


class PassTables(ABC):
    """A pass as chances, with luck kept for saves.

    Both knights must be able to ride on; they clash; then each tries to survive and to stay
    seated. A ruleset whose passes have another shape declares no tables.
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
