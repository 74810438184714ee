"""What a forecast has counted, and the chances that follow."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from math import sqrt

Z_95 = 1.96


@dataclass(frozen=True)
class Counts:
    """Batches of runs from the same state can be added together."""

    runs: int
    reached: Mapping[str, Counter[int]]
    """For each stage's title, in running order: in how many runs each knight had a place in it."""
    won: Counter[int]

    def __add__(self, other: "Counts") -> "Counts":
        if self.stages != other.stages:
            raise ValueError("These counts are of different tournaments.")
        reached = {stage: self.reached[stage] + other.reached[stage] for stage in self.stages}
        return Counts(self.runs + other.runs, reached, self.won + other.won)

    @property
    def stages(self) -> tuple[str, ...]:
        return tuple(self.reached)

    def chances_to_reach(self, knight: int) -> tuple[float, ...]:
        """One for each of `stages`."""
        return tuple(self._share(knights[knight]) for knights in self.reached.values())

    def chance_to_win(self, knights: Iterable[int]) -> float:
        """That one of these is champion. A run can end with none, so the field's may be below 1."""
        return self._share(sum(self.won[knight] for knight in set(knights)))

    def margin(self, chance: float = 0.5) -> float:
        """How far the truth may be from this chance, 19 times in 20.

        It is the longer arm of Wilson's interval, which unlike the usual one does not shrink to
        nothing round a knight who has yet to win a run.
        """
        if not self.runs:
            return 1.0
        doubt = Z_95**2 / self.runs
        centre = (chance + doubt / 2) / (1 + doubt)
        arm = sqrt(doubt * chance * (1 - chance) + doubt**2 / 4) / (1 + doubt)
        return abs(centre - chance) + arm

    def _share(self, count: int) -> float:
        return count / self.runs if self.runs else 0.0
