"""Drawing a bout's card, which a bracket does a hundred times for each roll."""

from collections.abc import Callable
from functools import lru_cache

from django.template import Context
from django.template.loader import render_to_string

from tournament.reports.cards import BoutCard
from tournament.templatetags import _doorless


def card_drawer(context: Context, shown: int | None) -> Callable[[BoutCard, str, bool], str]:
    """It marks the bout that is `shown`, and those of the knight being followed."""
    followed = getattr(context.get("followed"), "number", None)
    query = f"?follow={followed}" if followed else ""

    def drawn(card: BoutCard, size: str, has_status: bool) -> str:
        is_followed = bool(followed) and any(k.number == followed for k in card.knights)
        return _drawn(card, query, card.number == shown, is_followed, size, has_status)

    return drawn


@lru_cache(maxsize=2048)
def _drawn(
    card: BoutCard, query: str, is_shown: bool, is_followed: bool, size: str, has_status: bool
) -> str:
    """Remembered, because a roll changes only a few of a bracket's cards."""
    link = {"url": _doorless.url("bout", card.number), "query": query}
    marks = {"is_shown": is_shown, "is_followed": is_followed, "has_status": has_status}
    return render_to_string("bracket/_card.html", {"card": card, "size": size, **link, **marks})
