"""A table's cells, whatever it was saved as."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import NamedTuple

from jousting.refusal import Refusal

MOST_CELLS = 250_000
TOO_LARGE = f"Its table spans more than {MOST_CELLS:,} cells. Copy the knights to a new sheet."
NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)?")


class Row(NamedTuple):
    number: int
    cells: Sequence[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    """Only those with something in them."""
    unit: str = "row"
    """What each of `rows` is to the user: "column" once a table has been turned."""

    def turned(self) -> "Grid":
        width = max(len(row.cells) for row in self.rows)
        if width * len(self.rows) > MOST_CELLS:
            raise Refusal(TOO_LARGE)
        columns = ([row.cell(column) for row in self.rows] for column in range(width))
        return Grid(make_grid(columns).rows, "column")


def make_grid(records: Iterable[Sequence[str]]) -> Grid:
    rows = []
    size = 0
    for number, record in enumerate(records, 1):
        if not any(record):
            continue
        size += len(record)
        if size > MOST_CELLS:
            raise Refusal(TOO_LARGE)
        cells = [cell.strip() for cell in record]
        if any(cells):
            rows.append(Row(number, cells))
    return Grid(rows)


def column_letters(column: int) -> str:
    """A spreadsheet's name for a column counted from 0."""
    higher, last = divmod(column, 26)
    return (column_letters(higher - 1) if higher else "") + ascii_uppercase[last]
