"""A knight's luck as a sweep follows it: a row of numbers, multiplied by a matrix at each save."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from jousting.odds.chances import NEGLIGIBLE

Array = NDArray[np.float64]

MOST_KEPT_WHOLE = 12
"""With so few levels of luck, condensing them would save nothing."""


@dataclass(frozen=True)
class Luck:
    start: Array
    saved: Array
    failed: Array
    total: Array
    """Multiplying a row by this gives the chance that it stands for."""

    @classmethod
    def by_level(cls, saves: Sequence[Mapping[int, float]]) -> "Luck":
        """Each number is the chance of a level. `saves` is by luck spent, as the tables give it."""
        saved = np.zeros((len(saves), len(saves)))
        for spent, by_cost in enumerate(saves):
            for cost, chance in by_cost.items():
                saved[spent, spent + cost] = chance
        failed = np.diag(1 - saved.sum(axis=1))
        return cls(np.eye(len(saves))[0], saved, failed, np.ones(len(saves)))

    def condensed(self, most_saves: int) -> "Luck":
        """Fewer numbers than one a level, which foretell every run of saves as well.

        The work of a sweep grows with the square of their count. Spending blurs neighbouring
        levels together, so about half of them tell nothing more. This is balanced truncation: set
        all that can have happened against all that can follow, and keep the directions that count.
        """
        levels = np.eye(len(self.start))
        if len(levels) <= MOST_KEPT_WHOLE:
            return self
        runs = [levels]
        for _ in range(most_saves):
            runs.append(runs[-1] @ self.saved)
        can_fail = np.flatnonzero(self.failed.diagonal() > NEGLIGIBLE)
        pasts = np.vstack([*(self.start @ run for run in runs), levels[can_fail]])
        endings = np.column_stack([self.total, self.failed[:, can_fail]])
        futures = np.hstack([run @ endings for run in runs])
        # A square factor keeps the decomposition small.
        futures = np.linalg.qr(futures.T).R.T
        left, weights, right = np.linalg.svd(pasts @ futures, full_matrices=False)
        kept = weights > NEGLIGIBLE
        into = futures @ right[kept].T / np.sqrt(weights[kept])
        back = (left[:, kept] / np.sqrt(weights[kept])).T @ pasts
        return Luck(
            self.start @ into,
            back @ self.saved @ into,
            back @ self.failed @ into,
            back @ self.total,
        )
