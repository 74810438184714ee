"""Measuring a workbook's XML, to refuse one that would take too much memory to open."""

import re
from collections.abc import Mapping

from jousting.refusal import Refusal
from tournament.limits import LARGEST_ROSTER
from tournament.rosters.safe_xml import XmlWatcher
from tournament.rosters.tables.grid import MOST_CELLS, TOO_LARGE

LARGEST_UNPACKED = 4 * LARGEST_ROSTER
MOST_SHEETS = 100
MOST_TEXT = 200_000_000
"""A text is stored once but copied to every cell that shares it, which this bounds."""
DAMAGED = "It is a damaged workbook, or was cut short."
UNPACKS_TOO_FAR = (
    f"It unpacks to more than {LARGEST_UNPACKED // 2**20} MB, the limit for a workbook."
)
ADDRESS = re.compile(r"([A-Z]{1,3})(\d{1,7})")


class Measure(XmlWatcher):
    """Adds up the area that the sheets' values span, in either format."""

    def __init__(self) -> None:
        super().__init__()
        self.sheets = self.earlier_area = self.height = self.width = 0
        self.row = self.column = self.rows_repeated = 0
        self.values = self.text = self.longest_text = 0
        self.cell_depth: int | None = None

    def opened(self, tag: str, attributes: Mapping[str, str]) -> None:
        match tag:
            case "sheetData" | "table":
                self.earlier_area += self.height * self.width
                self.height = self.width = self.row = self.rows_repeated = 0
            case "sheet":
                self.sheets += 1
                if self.sheets > MOST_SHEETS:
                    raise Refusal(f"It has more than {MOST_SHEETS} sheets.")
            case "row":
                self.row, self.column = _count(attributes, "r", self.row + 1), 0
            case "c":
                self._move_to(attributes.get("r"))
                self._begin_text()
            case "v" | "is" | "f":
                self._reach(1)
            case "table-row":
                self.rows_repeated = _count(attributes, "number-rows-repeated", 1)
                self.row, self.column = self.row + self.rows_repeated, 0
            case "table-cell" | "covered-table-cell":
                repeated = _count(attributes, "number-columns-repeated", 1)
                self.column += repeated
                self._begin_text()
                self._lengthen(sum(map(len, attributes.values())))
                if any("value" in name or name == "formula" for name in attributes):
                    self._reach(repeated * max(1, self.rows_repeated))
            case "s":  # A run of spaces, in ods.
                self._lengthen(_count(attributes, "c", 1))
            case "si":
                self._begin_text()
            case "sst" if _count(attributes, "uniqueCount", 0) > MOST_CELLS:
                raise Refusal(TOO_LARGE)

    def data(self, text: str) -> None:
        if self.cell_depth is not None:
            self._lengthen(len(text))

    def end(self, tag: str) -> None:
        if self.depth == self.cell_depth:
            self.cell_depth, self.text = None, 0
        super().end(tag)

    def _begin_text(self) -> None:
        if self.cell_depth is None:
            self.cell_depth = self.depth

    def _move_to(self, address: str | None) -> None:
        if address is None:
            self.column += 1
        elif match := ADDRESS.fullmatch(address.upper()):
            self.row, self.column = int(match[2]), 0
            for letter in match[1]:
                self.column = 26 * self.column + ord(letter) - ord("A") + 1
        else:
            raise Refusal(DAMAGED)

    def _reach(self, values: int) -> None:
        self.values += values
        self.height, self.width = max(self.height, self.row), max(self.width, self.column)
        if self.earlier_area + self.height * self.width > MOST_CELLS:
            raise Refusal(TOO_LARGE)
        self._lengthen(0)

    def _lengthen(self, characters: int) -> None:
        self.text += characters
        self.longest_text = max(self.longest_text, self.text)
        if self.longest_text * max(1, self.values) > MOST_TEXT:
            raise Refusal(UNPACKS_TOO_FAR)


def _count(attributes: Mapping[str, str], name: str, default: int) -> int:
    text = attributes.get(name, str(default))
    if not (text.isdecimal() and len(text) < 20):
        raise Refusal(DAMAGED)
    return int(text)
