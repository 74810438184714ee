"""The fonts that exports carry with them."""

import re
from base64 import b64encode

from tournament.folders import ASSETS

PRINT_FONTS = ASSETS / "static" / "fonts" / "print"
WEB_FONTS = ASSETS / "static" / "css" / "fonts.css"

FACE = re.compile(r"@font-face\s*\{[^}]*\}")
ADDRESS = re.compile(r"""url\(["']?([^"')]+)["']?\)""")
CODE_RANGE = re.compile(r"U\+([0-9A-F]+)(?:-([0-9A-F]+))?", re.IGNORECASE)


def embedded(text: str) -> str:
    """The site's `@font-face` rules for the scripts in this text, with their files inside."""
    codes = set(map(ord, text))
    faces = FACE.findall(WEB_FONTS.read_text(encoding="utf-8"))
    return "\n".join(ADDRESS.sub(_inlined, face) for face in faces if _covers(face, codes))


def _covers(face: str, codes: set[int]) -> bool:
    spans = ((int(low, 16), int(high or low, 16)) for low, high in CODE_RANGE.findall(face))
    return any(low <= code <= high for low, high in spans for code in codes)


def _inlined(address: re.Match[str]) -> str:
    font = (WEB_FONTS.parent / address[1]).read_bytes()
    return f"url(data:font/woff2;base64,{b64encode(font).decode()})"
