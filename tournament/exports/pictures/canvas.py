"""Drawing in SVG. All text passes through `Canvas.text`, which keeps it text."""

import re
from collections.abc import Iterable
from html import escape
from math import ceil

from jousting.narration import split_last_word, split_name
from tournament import heraldry
from tournament.exports.pictures import ink
from tournament.exports.pictures.lettering import Type
from tournament.reports.chronicle.phrasing import condition
from tournament.reports.vantage import Health, KnightCard

SERIF = "Alegreya, Georgia, serif"
SANS = "'Alegreya Sans', 'Segoe UI', sans-serif"
FIGURES = Type(13, sans=True)
HEADING = Type(13, sans=True, bold=True, tracking=0.7)
BAR_WIDTH = 28
NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")


def _as_text(text: str) -> str:
    return escape(NOT_XML.sub("\N{REPLACEMENT CHARACTER}", text))


def armorial(arms: Iterable[heraldry.Arms]) -> str:
    """Defines each shield once, however often it is shown."""
    sized = '<svg width="100" height="120" overflow="visible" '
    shields = (
        f'<g id="arms-{each.code}">{heraldry.svg(each).replace("<svg ", sized, 1)}</g>'
        for each in sorted(arms, key=lambda each: each.code)
    )
    return f"<defs>{''.join(shields)}</defs>"


def health_width(health: Health) -> float:
    return FIGURES.width(condition(health)) + (BAR_WIDTH + 6 if _has_bar(health) else 0)


def _has_bar(health: Health) -> bool:
    return health.hp is not None and not health.out


class Canvas:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = ceil(width), ceil(height)
        self.arms: set[heraldry.Arms] = set()
        self._parts: list[str] = []

    @property
    def body(self) -> str:
        return "".join(self._parts)

    def svg(self, title: str = "", style: str = "") -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{self.width}" height="{self.height}" '
            f'viewBox="0 0 {self.width} {self.height}"><title>{_as_text(title)}</title>'
            f"<style>{style}</style>{armorial(self.arms)}{self.body}</svg>"
        )

    def place(self, other: "Canvas", x: float, y: float) -> None:
        self.arms |= other.arms
        self._parts.append(f'<g transform="translate({x:g} {y:g})">{other.body}</g>')

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: str,
        *,
        corner: float = 0,
        edge: str = "",
        pen: float = 1,
    ) -> None:
        stroke = f' stroke="{edge}" stroke-width="{pen:g}"' if edge else ""
        self._parts.append(
            f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" '
            f'rx="{corner:g}" fill="{fill}"{stroke}/>'
        )

    def line(self, path: str, colour: str, pen: float = 1) -> None:
        stroke = f'stroke="{colour}" stroke-width="{pen}" stroke-linejoin="round"'
        self._parts.append(f'<path d="{path}" fill="none" {stroke}/>')

    def patch(self, path: str, fill: str) -> None:
        self._parts.append(f'<path d="{path}" fill="{fill}"/>')

    def shield(self, arms: heraldry.Arms, x: float, y: float, width: float) -> None:
        """It is a fifth taller than it is wide."""
        self.arms.add(arms)
        placing = f"translate({x:g} {y:g}) scale({width / 100:g})"
        self._parts.append(f'<use href="#arms-{arms.code}" transform="{placing}"/>')

    def text(
        self,
        text: str,
        x: float,
        y: float,
        type_: Type,
        colour: str = ink.BLACK,
        *,
        room: float | None = None,
        anchor: str = "start",
    ) -> float:
        """Returns the width that it took."""
        if room is not None:
            type_, text = type_.fit(text, room)
        manner = ' font-weight="700"' if type_.bold else ""
        manner += f' letter-spacing="{type_.tracking}"' if type_.tracking else ""
        self._parts.append(
            f'<text x="{x:g}" y="{y:g}" font-family="{SANS if type_.sans else SERIF}" '
            f'font-size="{type_.size:.3g}"{manner} fill="{colour}" text-anchor="{anchor}">'
            f"{_as_text(text)}</text>"
        )
        return type_.width(text)

    def name(self, name: str, x: float, y: float, type_: Type, colour: str, room: float) -> float:
        """A knight's, which loses its seat or epithet sooner than end in mid-word."""
        shown = name if type_.can_fit(name, room) else split_name(name)[0]
        return self.text(shown, x, y, type_, colour, room=room)

    def knight(
        self, knight: KnightCard, x: float, y: float, type_: Type, colour: str, room: float
    ) -> float:
        """The name, but a namesake's loses its middle instead."""
        if not knight.has_namesake or type_.can_fit(knight.name, room):
            return self.name(knight.name, x, y, type_, colour, room)
        start, end = split_last_word(knight.name)
        shown = type_.fit(start, room - type_.width(end))[1] + end
        return self.text(shown, x, y, type_, colour, room=room)

    def health(self, health: Health, right: float, middle: float) -> None:
        """Figures and a bar, with words where the figures are hidden or the knight is out."""
        if _has_bar(health):
            left = right - BAR_WIDTH
            self.box(left, middle - 3, BAR_WIDTH, 6, ink.HAIRLINE, corner=3)
            if health.hp and health.hp > 0 and health.max_hp:
                filled = max(3, BAR_WIDTH * health.hp / health.max_hp)
                self.box(left, middle - 3, filled, 6, ink.BANDS[health.band], corner=3)
            right = left - 6
        colour = ink.RED if health.out else ink.FADED
        self.text(condition(health), right, middle + 4, FIGURES, colour, anchor="end")
