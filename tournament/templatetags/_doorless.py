"""Markup that is kept for every audience. Its links have a mark in place of the reader's door."""

from functools import lru_cache

from django.template import Context
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe

DOOR = "<door>"
"""It stands for the reader's first page. Escaping keeps it out of anything that was typed."""


@lru_cache(maxsize=4096)
def url(name: str, *args: object) -> SafeString:
    door = reverse("gm:bracket", args=[0])
    return mark_safe(reverse(f"gm:{name}", args=[0, *args]).replace(door, DOOR, 1))


class Nobody:
    """Stands in for a visit while such markup is rendered, so that no link's secret gets in."""

    home = DOOR

    @staticmethod
    def url(name: str, *args: object) -> SafeString:
        return url(name, *args)


def for_the_reader(context: Context, markup: str) -> SafeString:
    """The markup must be escaped already."""
    home = context["visit"].home
    return mark_safe(markup if home is DOOR else markup.replace(DOOR, home))
