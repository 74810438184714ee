"""What follows a player from page to page."""

from django import template
from django.template import Context

from tournament.reports import players

register = template.Library()


@register.simple_tag(takes_context=True)
def is_awaited(context: Context) -> bool:
    return players.is_awaited(context["vantage"])
