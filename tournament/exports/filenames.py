"""Names for exported files, which every system will accept."""

import re
import unicodedata

from tournament.reports.chronicle import Scope
from tournament.reports.vantage import Vantage

LONGEST_SLUG = 60
"""Bytes from each name in a file's, of the 255 that file systems allow."""
DEVICE_NAME = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
"""Windows has no files with these names, whatever their extension."""


def file_stem(vantage: Vantage, scope: Scope) -> str:
    parts = [
        _slug(vantage.tournament.name) or "tournament",
        scope.day and f"day-{scope.day}",
        scope.bout and f"bout-{scope.bout}",
        scope.knight and (_slug(vantage.name(scope.knight)) or f"knight-{scope.knight}"),
        scope.full and "full",
    ]
    stem = "-".join(str(part) for part in parts if part)
    return f"tournament-{stem}" if DEVICE_NAME.fullmatch(stem) else stem


def recipe_file_name(title: str) -> str:
    stem = _slug(title) or "rules"
    return f"{stem}-rules.toml" if DEVICE_NAME.fullmatch(stem) else f"{stem}.toml"


def _slug(name: str) -> str:
    """Letters and digits of any script, with hyphens for everything else."""
    letters = unicodedata.normalize("NFKC", name).lower()
    words = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in letters).split()
    return "-".join(words).encode()[:LONGEST_SLUG].decode(errors="ignore").strip("-")
