"""How a bout stands between passes, which is what its odds are reckoned from."""

from typing import NamedTuple

from jousting.bout import Bout
from jousting.events import HitPointsChanged, LuckSpent, PassBegan


class Footing(NamedTuple):
    """A knight between passes."""

    hp: int
    luck: int
    damage: int
    """Lost so far in this bout."""


Position = tuple[Footing, Footing]


def position_of(bout: Bout) -> Position:
    """As it was when the present pass began."""
    footings = [Footing(rider.hp, rider.luck, rider.damage) for rider in bout.tilt.riders]
    for event in reversed(bout.events):
        match event:
            case PassBegan():
                break
            case HitPointsChanged(side, change):
                hp, luck, damage = footings[side]
                footings[side] = Footing(hp - change, luck, damage + min(change, 0))
            case LuckSpent(side, points):
                footings[side] = footings[side]._replace(luck=footings[side].luck + points)
    return footings[0], footings[1]
