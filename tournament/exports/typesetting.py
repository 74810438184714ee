"""Typst makes the PNGs and the PDF. Users' text reaches it as data, never as source."""

import json
from functools import cache
from typing import TYPE_CHECKING, Literal

from tournament.exports.fonts import PRINT_FONTS
from tournament.folders import ASSETS

if TYPE_CHECKING:
    from typst import Fonts

SOURCES = ASSETS / "templates" / "exports"
A_PIXEL_A_POINT = 72


def png(svg: str, width: int, height: int) -> bytes:
    return _compile("picture.typ", {"svg": svg, "width": str(width), "height": str(height)}, "png")


def pdf(content: object) -> bytes:
    return _compile("book.typ", {"book": json.dumps(content, ensure_ascii=False)}, "pdf")


def _compile(source: str, inputs: dict[str, str], format_: Literal["png", "pdf"]) -> bytes:
    from typst import Compiler

    compiler = Compiler(SOURCES / source, root=SOURCES, font_paths=_fonts(), sys_inputs=inputs)
    content = compiler.compile(format=format_, ppi=A_PIXEL_A_POINT)
    assert isinstance(content, bytes)
    return content


@cache
def _fonts() -> "Fonts":
    """Ours, and the system's for the scripts that ours lack."""
    from typst import Fonts

    return Fonts(font_paths=[PRINT_FONTS])
