"""Side contests, on the pages that are about something else."""

from django import template
from django.template import Context

from tournament.reports.contests import entries, live

register = template.Library()


@register.simple_tag(takes_context=True)
def present_contest(context: Context) -> live.ContestReport | None:
    return live.present(context["vantage"])


@register.simple_tag(takes_context=True)
def my_contests(context: Context) -> list[live.ContestReport]:
    return live.mine(context["vantage"])


@register.simple_tag(takes_context=True)
def outings(context: Context, kind: str, number: int) -> list[entries.Outing]:
    """`kind` is "knight" or "attendant"."""
    return entries.outings(context["vantage"], f"{kind}-{number}")
