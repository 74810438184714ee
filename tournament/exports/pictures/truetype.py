"""The widths of a TrueType font's characters, read from its `cmap` and `hmtx` tables."""

import struct
from collections.abc import Iterator
from pathlib import Path

SEGMENTED_FORMAT = 4
"""The kind of character map that every font has."""


def advances(path: Path) -> dict[str, float]:
    """In ems."""
    font = path.read_bytes()
    tables = _table_offsets(font)
    units_per_em = _word(font, tables["head"] + 18)
    # The glyphs after this one are all as wide as it is.
    last_listed = _word(font, tables["hhea"] + 34) - 1
    return {
        chr(code): _word(font, tables["hmtx"] + 4 * min(glyph, last_listed)) / units_per_em
        for code, glyph in _glyphs(font, tables["cmap"])
    }


def _word(font: bytes, offset: int) -> int:
    return int.from_bytes(font[offset : offset + 2])


def _table_offsets(font: bytes) -> dict[str, int]:
    directory = font[12 : 12 + 16 * _word(font, 4)]
    return {tag.decode(): offset for tag, offset in struct.iter_unpack(">4s4xI4x", directory)}


def _glyphs(font: bytes, cmap: int) -> Iterator[tuple[int, int]]:
    """Each character's code, and the number of its glyph."""
    encodings = font[cmap + 4 : cmap + 4 + 8 * _word(font, cmap + 2)]
    maps = (cmap + offset for (offset,) in struct.iter_unpack(">4xI", encodings))
    segmented = next(each for each in maps if _word(font, each) == SEGMENTED_FORMAT)
    # Four arrays of this length follow, each with a word for every run of codes.
    length = _word(font, segmented + 6)
    ends = segmented + 14
    starts = ends + length + 2
    deltas = starts + length
    pointers = deltas + length
    for run in range(0, length, 2):
        start, end, delta, pointer = (
            _word(font, at + run) for at in (starts, ends, deltas, pointers)
        )
        for code in range(start, end + 1):
            index = _word(font, pointers + run + pointer + 2 * (code - start)) if pointer else code
            yield code, (index + delta) % 0x10000
