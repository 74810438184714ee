"""The state of play, as much of it as a format needs, and the standings that it gives back."""

from collections.abc import Hashable, Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import NamedTuple

from jousting.endings import Ending
from tournament.brackets.pairing import Occupant, Pairing


class Listed(NamedTuple):
    number: int
    pairing: Pairing
    knights: tuple[Occupant, Occupant]
    begun: bool = False
    """Called by the game master, which a bye never is."""
    ending: Ending | None = None
    winner: int | None = None
    damage: tuple[int, int] = (0, 0)
    falls: tuple[int, int] = (0, 0)

    @property
    def present(self) -> list[int]:
        return [knight for knight in self.knights if isinstance(knight, int)]


@dataclass(frozen=True)
class Board:
    bouts: Sequence[Listed]
    """In running order, without challenges."""
    seeds: Mapping[int, int]
    """By knight. A substitute shares the seed, and the lot, of the knight replaced."""
    lots: Mapping[int, int]
    unfit: Set[int]
    """Out, withdrawn, disqualified or replaced."""
    replaced: Set[int]
    disqualified: Set[int]


@dataclass(frozen=True, slots=True)
class Standing:
    knight: int
    rank: int | None
    """None while the knight is still in a knock-out."""
    reason: str


def share_ranks(rows: Iterable[tuple[int, Hashable, str]], after: int) -> list[Standing]:
    """Rank rows of knight, level and reason, best first. Those on one level share a rank.

    `after` is how many knights stand above them all.
    """
    first_at: dict[Hashable, int] = {}
    return [
        Standing(knight, first_at.setdefault(level, place), reason)
        for place, (knight, level, reason) in enumerate(rows, start=after + 1)
    ]
