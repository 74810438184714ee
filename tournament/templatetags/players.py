"""What follows a player from page to page."""

from functools import cache

from django import template
from django.template import Context
from django.templatetags.static import static
from django.urls import reverse

register = template.Library()


@register.simple_tag(takes_context=True)
def is_awaited(context: Context) -> bool:
    return bool(context["visit"].is_awaited)


@register.simple_tag(takes_context=True)
def icon(context: Context) -> str:
    """The tab's."""
    visit = context.get("visit")
    return _icon(bool(visit and visit.is_awaited))


@cache
def _icon(is_awaited: bool) -> str:
    return (
        static("icons/your-turn.svg") if is_awaited else reverse("arms", args=["azure-chevron-or"])
    )
