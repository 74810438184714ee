"""One knight's side of the pass tables, as arrays.

Their first axis is `lost`: the hit points lost since the reckoning began.
"""

from collections.abc import Set
from enum import IntEnum
from itertools import count, takewhile

import numpy as np

from jousting.fields import Rules, Stats
from jousting.odds.luck import Array, Luck
from jousting.rulesets import Ruleset
from jousting.rulesets.tables import Blow, Jolt
from jousting.tilt import Snapshot


class Left(IntEnum):
    """How a clash leaves a knight."""

    MOUNTED = 0
    DOWN = 1
    OUT = 2


class Endurance:
    def __init__(
        self, ruleset: Ruleset, rules: Rules, stats: Stats, footing: Snapshot, blows: Set[Blow]
    ) -> None:
        tables = ruleset.tables
        assert tables is not None
        self.blows = sorted(blows)
        levels = list(takewhile(lambda hp: not ruleset.is_spent(stats, hp), count(footing.hp, -1)))
        self.depth = len(levels)
        """Losing this many hit points is the end."""
        self.rides_on: Array = np.array([tables.rides_on(rules, stats, hp) for hp in levels])
        self._survives = np.array([1.0, *(tables.survives(rules, stats, hp) for hp in levels[1:])])
        self.lasts: Array = np.cumprod(self._survives)
        """The chance of surviving every loss so far."""
        saves = [tables.saves(rules, stats, luck) for luck in range(footing.luck, -1, -1)]
        can_spend = any(cost for cost in saves[0])
        self.luck = Luck.by_level(saves if can_spend else saves[:1]).condensed(self.depth)
        weights = [self.luck.total]
        if any(blow.jolt is Jolt.SAVE for blow in blows):
            weights.append(self.luck.failed @ self.luck.total)
        self.weights: Array = np.column_stack(weights)
        """They give a row of luck's chance and, if there are saves, that of failing one."""

    def left_by_blows(self) -> Array:
        """The chance of riding into each blow and being left each way.

        The axes are `lost`, the weight that this part is to be multiplied by, the blow and `Left`.
        """
        left = np.zeros((self.depth, self.weights.shape[1], len(self.blows), len(Left)))
        by_damage = self._survives_damage(max(blow.damage for blow in self.blows))
        for index, (damage, jolt) in enumerate(self.blows):
            survives = by_damage[min(damage, self.depth)]
            left[:, 0, index, Left.OUT] = 1 - survives
            left[:, 0, index, Left.DOWN if jolt is Jolt.FALL else Left.MOUNTED] = survives
            if jolt is Jolt.SAVE:
                left[:, 1, index, Left.MOUNTED] = -survives
                left[:, 1, index, Left.DOWN] = survives
        return left * self.rides_on[:, None, None, None]

    def _survives_damage(self, most: int) -> list[Array]:
        """For each damage up to the most, the chance of surviving it, by `lost`."""
        each_point = np.concatenate([self._survives, np.zeros(self.depth)])
        chances = [np.ones(self.depth)]
        for damage in range(1, min(most, self.depth) + 1):
            chances.append(chances[-1] * each_point[damage : damage + self.depth])
        return chances
