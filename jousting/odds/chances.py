"""The chance of each way that a bout can end."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import ClassVar

NEGLIGIBLE = 1e-9
"""All the paths that a reckoning drops stay under this together."""


@dataclass(frozen=True)
class Odds:
    first: float
    second: float
    neither: float
    out: tuple[float, float]
    """Each knight's chance of being put out in this bout."""
    is_exact: ClassVar[bool] = True

    @classmethod
    def certain(cls, winner: int | None, out: tuple[bool, bool] = (False, False)) -> "Odds":
        first, second, neither = (float(winner == side) for side in (0, 1, None))
        return cls(first, second, neither, (float(out[0]), float(out[1])))

    @classmethod
    def mixed(cls, ways: Iterable[tuple["Odds", float]]) -> "Odds":
        """From the ways that a bout can go, each with its chance."""
        first = second = neither = first_out = second_out = 0.0
        for way, chance in ways:
            first += chance * way.first
            second += chance * way.second
            neither += chance * way.neither
            first_out += chance * way.out[0]
            second_out += chance * way.out[1]
        return cls(first, second, neither, (first_out, second_out))


class Estimate(Odds):
    """Found by sampling."""

    is_exact = False
