"""What a ruleset's page is made of."""

from dataclasses import dataclass
from enum import StrEnum


class Authority(StrEnum):
    SOURCE = "Source"
    CORE = "Core"
    RULING = "Ruling"

    @property
    def label(self) -> str:
        """On a page, a ruling is the game master's."""
        return "Our reading" if self is Authority.RULING else self.value


Point = tuple[Authority | None, str]
"""A recipe is all one hand's work, so its points have no authority."""


@dataclass(frozen=True)
class Topic:
    title: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Credit:
    """A sentence or two that may end in a link."""

    text: str
    link_text: str = ""
    url: str = ""


@dataclass(frozen=True)
class Chart:
    title: str
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    """Each begins with its own heading."""
    legend: str


@dataclass(frozen=True)
class Guide:
    basics: tuple[Topic, ...]
    steps: tuple[Topic, ...]
    """One pass, in order."""
    afterwards: tuple[Topic, ...]
    credits: tuple[Credit, ...]
    chart: Chart | None = None

    @property
    def topics(self) -> tuple[Topic, ...]:
        return *self.basics, *self.steps, *self.afterwards

    @property
    def has_authorities(self) -> bool:
        return any(authority for topic in self.topics for authority, _ in topic.points)


def topic(title: str, *points: Point) -> Topic:
    return Topic(title, points)


def source(text: str) -> Point:
    """What the joust's author wrote."""
    return Authority.SOURCE, text


def core(text: str) -> Point:
    """A rule of the parent game."""
    return Authority.CORE, text


def ruling(text: str) -> Point:
    """Our answer where both are silent."""
    return Authority.RULING, text


BOTH_DOWN = topic(
    "When both fall",
    ruling("If just one of them is left unfit to ride, the other wins. If both are, nobody does."),
    ruling("Otherwise a house rule decides. By default they remount and ride on."),
)
