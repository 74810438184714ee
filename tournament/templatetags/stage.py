"""The stage, on which a page plays a bout."""

import json
from dataclasses import asdict

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

from tournament.heraldry import Arms
from tournament.heraldry.drawing import livery as livery_of
from tournament.reports._screen import reels, showing
from tournament.reports._screen.reels import Reel
from tournament.reports.bouts import BoutReport

register = template.Library()


@register.simple_tag(takes_context=True)
def live_reel(context: Context, report: BoutReport | None) -> Reel | None:
    return showing.riders_reel(context["vantage"], report or None)


@register.simple_tag(takes_context=True)
def passing_reel(context: Context) -> Reel | None:
    return showing.passing_reel(context["vantage"])


@register.simple_tag(takes_context=True)
def stage(context: Context, reel: Reel | None) -> SafeString:
    """The attributes that make an element a stage."""
    return format_html(
        'data-reel="{}" data-action="{}"',
        json.dumps(asdict(reel), ensure_ascii=False, separators=(",", ":")) if reel else "null",
        reels.latest_action(context["vantage"]),
    )


@register.filter
def livery(arms: Arms) -> tuple[str, str]:
    return livery_of(arms)
