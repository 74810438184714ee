"""How wide text is, so that a picture can make room for it or shorten it."""

import struct
import unicodedata
from dataclasses import dataclass, replace
from functools import cache

from tournament.exports.fonts import PRINT_FONTS

SMALLEST_SHRINK = 0.8


@dataclass(frozen=True)
class Type:
    size: float
    sans: bool = False
    bold: bool = False
    tracking: float = 0

    def width(self, text: str) -> float:
        family, weight = "Sans" if self.sans else "", "Bold" if self.bold else "Regular"
        advances = _advances(f"Alegreya{family}-{weight}.ttf")
        ems = sum(advances.get(char) or _guess(char) for char in text)
        return self.size * ems + self.tracking * len(text)

    def fit(self, text: str, room: float) -> tuple["Type", str]:
        """A little smaller if that is enough, and otherwise cut short as well."""
        width = self.width(text)
        if width <= room:
            return self, text
        smaller = replace(self, size=self.size * max(room / width, SMALLEST_SHRINK))
        if room / width >= SMALLEST_SHRINK:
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


def _guess(char: str) -> float:
    """For a character that will come from one of the system's fonts."""
    if unicodedata.category(char) in ("Mn", "Cf"):
        return 0
    return 1.05 if unicodedata.east_asian_width(char) in "WF" else 0.7


@cache
def _advances(file_name: str) -> dict[str, float]:
    """Each character's width in ems, from a TrueType font's `cmap` and `hmtx` tables."""
    font = (PRINT_FONTS / file_name).read_bytes()

    def word(offset: int) -> int:
        return int.from_bytes(font[offset : offset + 2])

    entries = struct.iter_unpack(">4s4xI4x", font[12 : 12 + 16 * word(4)])
    table = {tag.decode(): offset for tag, offset in entries}
    em, last_metric, cmap = word(table["head"] + 18), word(table["hhea"] + 34) - 1, table["cmap"]
    encodings = struct.iter_unpack(">4xI", font[cmap + 4 : cmap + 4 + 8 * word(cmap + 2)])
    segments = next(cmap + offset for (offset,) in encodings if word(cmap + offset) == 4)
    length = word(segments + 6)
    advances = {}
    for ends in range(segments + 14, segments + 14 + length, 2):
        start, delta, ranges = word(ends + 2 + length), word(ends + 2 + 2 * length), 3 * length
        indirect = word(ends + 2 + ranges)
        for code in range(start, min(word(ends), 0xFFFE) + 1):
            index = word(ends + 2 + ranges + indirect + 2 * (code - start)) if indirect else code
            glyph = min((index + delta) % 0x10000, last_metric)
            advances[chr(code)] = word(table["hmtx"] + 4 * glyph) / em
    return advances
