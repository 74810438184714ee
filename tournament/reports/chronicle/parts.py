"""What a chronicle is made of. Every string is one line of plain text, with no markup."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Pass:
    title: str
    story: str
    rolls: list[str]


@dataclass(frozen=True)
class Tale:
    """One bout."""

    number: int
    heading: str
    story: str
    conditions: list[str] = field(default_factory=list)
    """How it left each knight. Empty if it was not ridden."""
    passes: list[Pass] = field(default_factory=list)
    """Empty unless the chronicle is told in full."""

    @property
    def tally(self) -> str:
        return " · ".join(self.conditions)


@dataclass(frozen=True)
class Round:
    heading: str
    paragraphs: list[str]
    bouts: list[Tale]
    is_scene: bool = False


@dataclass(frozen=True)
class Chapter:
    """Read in the order of its fields."""

    heading: str
    paragraphs: list[str]
    rounds: list[Round] = field(default_factory=list)
    closing: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Honour:
    title: str
    text: str
    knights: list[int]


@dataclass(frozen=True)
class Placing:
    rank: int | None
    """None while the knight is still in a knock-out."""
    knight: int
    name: str
    wins: int
    losses: int
    condition: str
    reason: str
    won: str = ""
    """The wins with any byes told apart: “2 and 1 bye”."""
    record: str = ""


@dataclass(frozen=True)
class Chronicle:
    title: str
    subtitle: str
    opening: list[str]
    chapters: list[Chapter]
    honours: list[Honour] = field(default_factory=list)
    standings_heading: str = ""
    standings: list[Placing] = field(default_factory=list)
