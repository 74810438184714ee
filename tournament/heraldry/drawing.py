"""Drawing a coat of arms as SVG."""

from collections.abc import Iterator
from functools import lru_cache

from tournament.heraldry.arms import Arms
from tournament.heraldry.charges import CHARGES
from tournament.heraldry.divisions import DIVISIONS
from tournament.heraldry.ordinaries import ORDINARIES, room_beside
from tournament.heraldry.shapes import placed
from tournament.heraldry.tinctures import COUNTERCHANGED, METALS, TINCTURES, contrast

SHIELD = "M4 4H96V52C96 84 76 104 50 116C24 104 4 84 4 52Z"
INK = "#1c1815"
RIM = "#b5a584"
"""Lies just outside the ink, so that a dark shield keeps its shape on a dark page."""


@lru_cache(maxsize=2048)
def svg(arms: Arms) -> str:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120" role="img">'
        f"<title>{arms.blazon}</title>"
        f'<clipPath id="heater-shield"><path d="{SHIELD}"/></clipPath>'
        '<g stroke-linejoin="round" stroke-linecap="round" fill-rule="evenodd">'
        f"{_stroke(SHIELD, RIM, 6.6)}{_fill(SHIELD, arms.field)}"
        f'<g clip-path="url(#heater-shield)">{"".join(_layers(arms))}</g>'
        f"{_stroke(SHIELD, INK, 2.4)}</g></svg>"
    )


@lru_cache(maxsize=256)
def cloth(arms: Arms) -> str:
    """The arms on a whole rectangle, 100 by 120, to be cut to a horse's trappings."""
    field = _fill("M0 0H100V120H0Z", arms.field)
    return f'<g stroke="none" fill-rule="evenodd">{field}{"".join(_layers(arms))}</g>'


def livery(arms: Arms) -> tuple[str, str]:
    """Two paints that stand out against each other: the field's, and the chief other one."""
    borne = arms.second_tincture, arms.ordinary_tincture, arms.charge_tincture
    usual = "sable" if arms.field in METALS else "argent"
    second = next((t for t in borne if t in TINCTURES and contrast(t, arms.field)), usual)
    return TINCTURES[arms.field].paint, TINCTURES[second].paint


def _layers(arms: Arms) -> Iterator[str]:
    ordinary = ORDINARIES[arms.ordinary].outline if arms.ordinary else ""
    charges, lines, pen = _charges(arms) if arms.charge else ("", "", 0)
    figures = (ordinary, arms.ordinary_tincture, 1.2), (charges, arms.charge_tincture, 1.5 * pen)
    if arms.division:
        # Filled even-odd, a figure added to the second tincture's path swaps the two under it.
        swapped = "".join(outline for outline, tincture, _ in figures if tincture == COUNTERCHANGED)
        yield _fill(DIVISIONS[arms.division].second_part + swapped, arms.second_tincture)
    for outline, tincture, width in figures:
        if tincture == COUNTERCHANGED:
            yield _stroke(outline, INK, width / 2)
        elif outline:
            # The ink goes underneath, so that it takes nothing from a small figure's colour.
            yield _stroke(outline, INK, width) + _fill(outline, tincture)
    if lines:
        yield _stroke(lines, RIM if arms.charge_tincture == "sable" else INK, pen)


def _charges(arms: Arms) -> tuple[str, str, float]:
    """The outlines and inner lines of all the charges, and a pen to suit their size."""
    charge = CHARGES[arms.charge]
    spots = room_beside(arms.ordinary)[arms.placing]
    outlines = "".join(placed(charge.outline, spot) for spot in spots)
    lines = "".join(placed(charge.lines, spot) for spot in spots)
    return outlines, lines, 0.2 + spots[0].size / 120


def _fill(path: str, tincture: str) -> str:
    return f'<path d="{path}" fill="{TINCTURES[tincture].paint}"/>'


def _stroke(path: str, paint: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{paint}" stroke-width="{width:.2g}"/>'
