"""Planned bouts and rounds. A bout's two places each name where their knight comes from."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

MAIN = "main"
CHALLENGE = "challenge"


class Vacancy(StrEnum):
    """Three different reasons for a place to have no knight."""

    UNKNOWN = "unknown"
    BYE = "bye"
    NOBODY = "nobody"


Occupant = int | Vacancy
"""A knight's number, or why there is none."""


class Origin(StrEnum):
    SEED = "seed"
    WINNER = "winner"
    LOSER = "loser"
    RANK = "rank"
    KNIGHT = "knight"
    BYE = "bye"


@dataclass(frozen=True, slots=True)
class Source:
    origin: Origin
    number: int = 0
    """The seed, bout, rank or knight."""
    pool: str = ""

    @property
    def bout(self) -> int | None:
        return self.number if self.origin in (Origin.WINNER, Origin.LOSER) else None


NO_OPPONENT = Source(Origin.BYE)


@dataclass(frozen=True, slots=True)
class Pairing:
    section: str
    round: int
    """Counts from 1 within the section."""
    stage: int
    """The number of its `Stage`."""
    sources: tuple[Source, Source]
    notice: str = ""

    @property
    def names_its_knights(self) -> bool:
        return self.sources[0].origin is Origin.KNIGHT


@dataclass(frozen=True, slots=True)
class Stage:
    """A round in the tournament's running order, which counts from 1 across all sections."""

    title: str
    wave: int
    """Stages of one wave are put on the same day."""
    paired_later: bool = False
    """Its bouts exist only once everything before it is decided."""
    if_needed: bool = False


def winner_of(bout: int) -> Source:
    return Source(Origin.WINNER, bout)


def loser_of(bout: int) -> Source:
    return Source(Origin.LOSER, bout)


@lru_cache(maxsize=2048)
def seed(number: int) -> Source:
    return Source(Origin.SEED, number)
