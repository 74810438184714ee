"""The base class of every tournament format, and the panels in which a format is drawn."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import ClassVar

from jousting.fields import Field, Rules, read_fields
from jousting.refusal import Refusal
from tournament.brackets.board import Board, Standing
from tournament.brackets.pairing import Pairing, Stage
from tournament.limits import MOST_KNIGHTS


class Shape(StrEnum):
    TREE = "tree"
    CROSS_TABLE = "cross_table"
    ROUNDS = "rounds"


@dataclass(frozen=True)
class Panel:
    """Sections that are drawn together."""

    title: str
    shape: Shape
    sections: tuple[str, ...]


class Format(ABC):
    """A format for one size of field, with its options chosen."""

    key: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]
    fields: ClassVar[tuple[Field, ...]] = ()
    fewest: ClassVar[int] = 2
    most: ClassVar[int] = MOST_KNIGHTS
    seats_any_latecomer: ClassVar[bool] = False
    """Otherwise a latecomer needs a bye's place."""

    def __init__(self, size: int, options: Rules) -> None:
        if not self.fewest <= size <= self.most:
            too_few = size < self.fewest
            bound = f"needs at least {self.fewest}" if too_few else f"takes at most {self.most:,}"
            raise Refusal(f"{self.title} {bound} knights, and the roster has {size:,}.")
        self.size = size
        self.options = options

    @classmethod
    def read_options(cls, typed: Mapping[str, str]) -> Rules:
        return read_fields(cls.fields, typed, "option")

    @cached_property
    def stages(self) -> Sequence[Stage]:
        return self.list_stages()

    def pair(self, stage: int, board: Board) -> list[Pairing]:
        """The bouts of a stage that is paired later; none if it is not needed."""
        return []

    def qualifiers(self, board: Board) -> dict[str, list[int | None]]:
        """For each pool that is finished, who goes through."""
        return {}

    def table(self, section: str, board: Board) -> list[Standing]:
        """The order within a section that is shown as a cross-table, by its results alone."""
        return self.standings(board)

    @abstractmethod
    def list_stages(self) -> list[Stage]: ...

    @abstractmethod
    def plan(self) -> list[Pairing]:
        """The bouts known at the draw, in running order. They are numbered from 1."""

    @abstractmethod
    def panels(self) -> list[Panel]: ...

    @abstractmethod
    def standings(self, board: Board) -> list[Standing]:
        """Everyone who entered, best first."""

    @abstractmethod
    def champion(self, board: Board) -> int | None:
        """Who has won, given that every bout is decided."""

    @abstractmethod
    def separation(self, first_seed: int, second_seed: int) -> int:
        """The greater, the later these two seeds can meet."""

    @abstractmethod
    def bouts_each(self) -> tuple[int, int]:
        """The fewest and the most bouts that a knight rides."""
