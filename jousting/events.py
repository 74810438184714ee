"""What happened in a bout. Events are stored, so their class and field names are a file format."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, get_args

from jousting.dice import plus


class Cause(StrEnum):
    LANCE = "lance"
    FALL = "fall"
    AFOOT = "afoot"
    RULING = "ruling"
    FIRST_AID = "first_aid"


class Fate(StrEnum):
    UNHORSED = "unhorsed"
    COLLAPSED = "collapsed"
    OUT = "out"


@dataclass(frozen=True)
class PassBegan:
    number: int


@dataclass(frozen=True)
class Charged:
    """The pass was ridden, and counts. A roll that `is_charge` says the same."""


@dataclass(frozen=True)
class Chose:
    """A choice that is shown to all."""

    side: int
    title: str
    label: str
    key: str = ""
    effect: str = ""
    """What taking it does, which may be needed to make sense of the dice."""


OVERKILL = "more than enough"
"""The reading of a damage roll that passed the last hit point."""


@dataclass(frozen=True)
class Rolled:
    side: int
    title: str
    total: int
    faces: list[int]
    at_table: bool
    aim: str
    reading: str
    """What the dice meant: "made by 5"."""
    is_charge: bool
    """The roll that the pass turns on."""
    bonus: int = 0
    sides: int = 6
    telling_bonus: int = 0
    """In place of `bonus`, where what is added would tell of the foe's numbers."""
    telling_aim: str = ""
    """The same, in place of `aim`."""

    @property
    def needed(self) -> str:
        return self.aim or self.telling_aim

    @property
    def working(self) -> str:
        """The total, with any bonus added in sight: "7 + 1 = 8"."""
        bonus = self.bonus or self.telling_bonus
        added = f"{plus(bonus)} = {self.total + bonus}" if bonus else ""
        return f"{self.total}{added}".replace("-", "−")


@dataclass(frozen=True)
class HitPointsChanged:
    side: int
    change: int
    cause: str


@dataclass(frozen=True)
class LuckSpent:
    side: int
    points: int
    purpose: str


@dataclass(frozen=True)
class Scored:
    side: int
    points: int


@dataclass(frozen=True)
class Befell:
    side: int
    fate: str


@dataclass(frozen=True)
class Told:
    """A cue for the story: which beat fits, and whose it is."""

    side: int
    beat: str
    blow: str = ""
    """A name that a game master gave, for a sentence that has `{blow}` in it."""


Event = PassBegan | Charged | Chose | Rolled | HitPointsChanged | LuckSpent | Scored | Befell | Told

KINDS: Mapping[str, type[Event]] = {kind.__name__: kind for kind in get_args(Event)}


def to_json(event: Event) -> dict[str, Any]:
    """A field is left out while it has its default, so that adding one changes no stored event."""
    kind = type(event)
    said = {key: value for key, value in vars(event).items() if value != getattr(kind, key, None)}
    return {"event": kind.__name__, **said}


def from_json(stored: Mapping[str, Any]) -> Event:
    return KINDS[stored["event"]](**{key: stored[key] for key in stored if key != "event"})
