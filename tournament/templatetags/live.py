"""Marks that tell live.js, and the spectators' cache, that a page is not finished."""

from django import template
from django.template import Context

register = template.Library()


@register.simple_tag(takes_context=True)
def pending(context: Context) -> str:
    """An attribute for whatever awaits the odds: its page will change with no new version."""
    # A quick joust has no visit, and no spectators.
    if visit := context.get("visit"):
        visit.is_pending = True
    return "data-pending"
