"""The rulesets in words, for their pages in the app."""

from dataclasses import dataclass
from enum import StrEnum


class Authority(StrEnum):
    SOURCE = "Source"
    CORE = "Core"
    RULING = "Ruling"


@dataclass(frozen=True)
class Topic:
    title: str
    points: tuple[tuple[Authority, str], ...]


@dataclass(frozen=True)
class Credit:
    """A sentence or two that end in a link."""

    text: str
    link_text: str
    url: str


@dataclass(frozen=True)
class Guide:
    basics: tuple[Topic, ...]
    steps: tuple[Topic, ...]
    """One pass, in order."""
    afterwards: tuple[Topic, ...]
    credits: tuple[Credit, ...]


BOTH_DOWN = Topic(
    "When both fall",
    (
        (Authority.RULING, "If just one of them is out, the other wins. If both are, nobody does."),
        (Authority.RULING, "Otherwise a house rule decides. By default they remount and ride on."),
    ),
)
