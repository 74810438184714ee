"""Released names. A bout now keeps its own `position`, which holds more."""

from typing import NamedTuple

from jousting.bout import Bout
from jousting.tilt import Snapshot


class Footing(NamedTuple):
    hp: int
    luck: int
    damage: int


Position = tuple[Footing, Footing]


def position_of(bout: Bout) -> Position:
    return footings(bout.position if bout.pass_number else bout.tilt.position)


def footings(position: tuple[Snapshot, Snapshot]) -> Position:
    return Footing(*position[0][:3]), Footing(*position[1][:3])
