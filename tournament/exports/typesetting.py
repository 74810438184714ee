"""Typst makes the PNGs and the PDF. Users' text reaches it as data, never as source.

It runs in a process of its own, because it keeps the memory of its last ten documents.
"""

import json
import os
import subprocess
import sys
from pathlib import Path

from tournament.exports.fonts import PRINT_FONTS
from tournament.folders import ASSETS
from tournament.outages import Outage

SOURCES = ASSETS / "templates" / "exports"
TYPESETTER = Path(__file__).with_name("typesetter.py")


def png(svg: str, width: int, height: int) -> bytes:
    return _typeset("picture.typ", "png", {"svg": svg, "width": width, "height": height})


def pdf(book: object) -> bytes:
    return _typeset("book.typ", "pdf", book)


def _typeset(source: str, format_: str, content: object) -> bytes:
    finished = subprocess.run(
        [sys.executable, "-P", TYPESETTER, SOURCES / source, PRINT_FONTS, format_],
        input=json.dumps(content, default=vars).encode(),
        env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        capture_output=True,
    )
    # A signal shows as a negative status. Windows has none, but a killed process says nothing.
    if finished.returncode < 0 or (finished.returncode and not finished.stderr):
        raise Outage(
            "The typesetter was stopped before it had finished, perhaps for want of memory. "
            "Try again, or export the SVG picture or the web page, which do without it."
        )
    if finished.returncode:
        raise RuntimeError(f"Typst failed: {finished.stderr.decode(errors='replace')}")
    return finished.stdout
