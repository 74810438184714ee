"""A pass of a bout that can end on points, as chances."""

from collections.abc import Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

from jousting.events import Cause
from jousting.tilt import Tilt


class Toll(NamedTuple):
    """What a pass does to one knight. One who loses all their hit points is out."""

    lost: int
    is_down: bool
    points: int
    memory: Hashable = None


toll_of = lru_cache(maxsize=4096)(Toll)
"""A forecast needs the same few over and over, and finding one is quicker than making it."""

Outcomes = Mapping[tuple[Toll, Toll], float]
"""The chance of each pair of tolls: the first knight's, and the second's."""

Memories = tuple[Hashable, Hashable]


def take(tilt: Tilt, tolls: tuple[Toll, Toll]) -> None:
    """Enter a pass that was drawn by chance. Its points leave no event."""
    tilt.charge()
    for rider in tilt.riders:
        lost, is_down, points, rider.memory = tolls[rider.side]
        if lost:
            tilt.hurt(rider, lost, Cause.LANCE)
        rider.score += points
        if is_down:
            tilt.unhorse(rider)
        if not rider.hp:
            tilt.put_out(rider)
