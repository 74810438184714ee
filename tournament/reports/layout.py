"""How the bouts are arranged for drawing: trees, cross-tables and rounds, cut into parts."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from tournament.brackets.base import Panel, Shape
from tournament.brackets.knockout import THIRD
from tournament.progress import places
from tournament.progress.state import State, kept_with_the_fixtures

TALLEST_COLUMN = 32
BOUTS_A_PART = 130
"""A 64-knight double elimination just fits one part."""


@dataclass(frozen=True)
class Column:
    stage: int
    bouts: tuple[int, ...]
    """Top to bottom."""


@dataclass(frozen=True)
class Figure:
    """A panel, or as much of one as can be taken in at once."""

    title: str
    shape: Shape
    section: str
    columns: tuple[Column, ...]
    aside: tuple[int, ...] = ()
    """Bouts that hang off the tree: the one for third place."""
    is_cut: bool = False

    @cached_property
    def bouts(self) -> list[int]:
        return [*(bout for column in self.columns for bout in column.bouts), *self.aside]


def figures(state: State) -> list[Figure]:
    sections: dict[str, dict[int, list[int]]] = defaultdict(lambda: defaultdict(list))
    for fixture in places.running_order(state):
        sections[fixture.pairing.section][fixture.pairing.stage].append(fixture.bout)
    found = []
    for panel in state.format.panels():
        columns = [
            Column(stage, tuple(bouts))
            for section in panel.sections
            if section != THIRD
            for stage, bouts in sections[section].items()
        ]
        third = sections[THIRD].values() if THIRD in panel.sections else ()
        found += _cut(panel, columns, tuple(bout for bouts in third for bout in bouts))
    return found


@kept_with_the_fixtures
def parts(state: State) -> list[list[Figure]]:
    """The figures, grouped into pages. Nearly every tournament has just one."""
    pages: list[list[Figure]] = []
    room = 0
    for figure in figures(state):
        size = len(figure.bouts)
        if size > room or figure.is_cut:
            pages.append([])
            room = BOUTS_A_PART
        pages[-1].append(figure)
        room -= size
    return pages


def _cut(panel: Panel, columns: list[Column], aside: tuple[int, ...]) -> list[Figure]:
    def figure(detail: str, kept: list[Column], extra: tuple[int, ...] = ()) -> Figure:
        title = f"{panel.title or 'Bracket'}: {detail}" if detail else panel.title
        return Figure(title, panel.shape, panel.sections[0], tuple(kept), extra, bool(detail))

    if not columns:
        return []
    tallest = max(len(column.bouts) for column in columns)
    if tallest <= TALLEST_COLUMN or panel.shape is Shape.CROSS_TABLE:
        return [figure("", columns, aside)]
    if panel.shape is Shape.ROUNDS:
        return [
            figure(
                f"round {column.stage}, from bout {column.bouts[start]}",
                [_slice(column, start, 128)],
            )
            for column in columns
            for start in range(0, len(column.bouts), 128)
        ]
    count = tallest // TALLEST_COLUMN
    wide = [column for column in columns if len(column.bouts) >= count]
    branches = [
        figure(
            f"part {index + 1}",
            [_slice(c, index * len(c.bouts) // count, len(c.bouts) // count) for c in wide],
        )
        for index in range(count)
    ]
    return [*branches, figure("last rounds", columns[len(wide) - 1 :], aside)]


def _slice(column: Column, start: int, length: int) -> Column:
    return Column(column.stage, column.bouts[start : start + length])
