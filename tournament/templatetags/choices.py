"""What the pictures of a choice need to know."""

import re

from django import template

from tournament.heraldry import Arms, drawing
from tournament.reports.choices import Picker

register = template.Library()

POSES = frozenset({"aggressive", "defensive", "braced", "high"})
"""The stances that stances.css can draw. Any other sits upright beside them."""


@register.simple_tag
def livery(arms: Arms) -> dict[str, str]:
    """As on the stage."""
    return dict(zip(("one", "two"), drawing.livery(arms), strict=True))


@register.filter
def has_poses(picker: Picker) -> bool:
    return any(pick.option.key in POSES for pick in picker.picks)


@register.filter
def clauses(sentence: str) -> list[str]:
    """So that a line breaks between a stance's changes, and not between a stat and its number."""
    return re.split(r"(?<=,) ", sentence)
