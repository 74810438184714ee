"""Stripping bullets, numbering and Markdown emphasis from the lines of a list."""

import re

BULLET = re.compile(
    r"(?:>\s+)*(?:[-*+–—]\s+|[•◦▪▫‣⁃·●○■□☐☑\uf0b7]\s*|\(?\d{1,4}[.)](?!\d)\s*"
    r"|#\d{1,4}[.):]?\s+|\d{1,4}\s?[-–:]\s+|\(?[a-z]\)\s+)?(?:\[[ xX]\]\s+)?"
)
EMPHASIS = re.compile(r"(?<!\w)(\*{1,3}|_{1,2}|`)([^\s*_`][^*_`]{0,200})\1(?!\w)")
DECORATION = re.compile(r"[-=_*~+|:\s]{3,}")
HEADING_MARK = re.compile(r"#{1,6}\s+")


def without_emphasis(text: str) -> str:
    return EMPHASIS.sub(r"\2", text)


def plain_line(line: str) -> str:
    """The line's words with single spaces, or nothing if it is only a rule."""
    if DECORATION.fullmatch(line):
        return ""
    return without_emphasis(BULLET.sub("", " ".join(line.split()), count=1)).strip()


def is_bulleted(line: str) -> bool:
    bullet = BULLET.match(line.lstrip())
    return bool(bullet and bullet[0])
