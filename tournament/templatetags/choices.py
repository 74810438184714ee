"""What the pictures of a choice need to know."""

import re

from django import template

from tournament.heraldry import Arms
from tournament.heraldry.tinctures import METALS, TINCTURES
from tournament.reports.choices import Picker

register = template.Library()

POSES = frozenset({"aggressive", "defensive", "braced", "high"})
"""The stances that stances.css can draw. Any other sits upright beside them."""


@register.simple_tag
def livery(arms: Arms) -> dict[str, str]:
    """The paints of the arms' chief colour and metal."""
    parts = arms.field, arms.second_tincture, arms.ordinary_tincture, arms.charge_tincture
    used = [part for part in parts if part in TINCTURES]
    colour = next((each for each in used if each not in METALS), "sable")
    metal = next((each for each in used if each in METALS), "argent")
    return {"colour": TINCTURES[colour].paint, "metal": TINCTURES[metal].paint}


@register.filter
def has_poses(picker: Picker) -> bool:
    return any(pick.option.key in POSES for pick in picker.picks)


@register.filter
def clauses(sentence: str) -> list[str]:
    """So that a line breaks between a stance's changes, and not between a stat and its number."""
    return re.split(r"(?<=,) ", sentence)


@register.filter
def pose(key: str) -> str:
    return key if key in POSES else "upright"
