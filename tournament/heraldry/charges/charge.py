"""The names and the SVG paths of one emblem."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Charge:
    name: str
    plural: str
    plain_name: str
    outline: str
    """Drawn in the square from -50 to 50. Where two of its pieces overlap, there is a hole."""
    lines: str = ""
    """Fine strokes within the outline."""
