"""Measuring text, and shrinking, shortening or wrapping it to fit a picture."""

import unicodedata
from dataclasses import dataclass, replace
from functools import cache

from tournament.exports.fonts import PRINT_FONTS
from tournament.exports.pictures import truetype

SMALLEST_SHRINK = 0.8


@dataclass(frozen=True)
class Type:
    size: float
    sans: bool = False
    bold: bool = False
    tracking: float = 0

    def width(self, text: str) -> float:
        advances = _advances(self.sans, self.bold)
        ems = sum(advances.get(char) or _guess(char) for char in text)
        return self.size * ems + self.tracking * len(text)

    def can_fit(self, text: str, room: float) -> bool:
        return self.width(text) * SMALLEST_SHRINK <= room

    def fit(self, text: str, room: float) -> tuple["Type", str]:
        """A little smaller if that is enough, and otherwise cut short as well."""
        width = self.width(text)
        if width <= room:
            return self, text
        smaller = replace(self, size=self.size * max(room / width, SMALLEST_SHRINK))
        if self.can_fit(text, room):
            return smaller, text
        while text and smaller.width(f"{text}…") > room:
            text = text[:-1]
        return smaller, f"{text.rstrip(' ,')}…"

    def wrap(self, text: str, room: float) -> list[str]:
        """On one line, or on two of like length. Either may still need fitting."""
        spaces = [index for index, char in enumerate(text) if char == " "]
        if self.width(text) <= room or not spaces:
            return [text]
        middle = min(spaces, key=lambda index: abs(2 * index - len(text)))
        return [text[:middle], text[middle + 1 :]]


@cache
def _advances(sans: bool, bold: bool) -> dict[str, float]:
    family, weight = "AlegreyaSans" if sans else "Alegreya", "Bold" if bold else "Regular"
    return truetype.advances(PRINT_FONTS / f"{family}-{weight}.ttf")


def _guess(char: str) -> float:
    """For a character that will come from one of the system's fonts."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 1.05 if unicodedata.east_asian_width(char) in "WF" else 0.7
