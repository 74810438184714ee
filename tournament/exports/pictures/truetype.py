"""Reading the widths of a font's characters."""

from pathlib import Path


def advances(path: Path) -> dict[str, float]:
    """In ems."""
    from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

    with TTFont(path) as font:
        metrics, em = font["hmtx"], font["head"].unitsPerEm
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}
