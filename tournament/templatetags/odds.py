"""The herald's odds, on whichever page shows a bout."""

from dataclasses import replace

from django import template
from django.template import Context

from jousting.odds import Odds
from tournament.reports import odds
from tournament.reports.vantage import KnightCard
from tournament.wording import percent

register = template.Library()


@register.simple_tag(takes_context=True)
def bout_odds(context: Context, bout: int) -> odds.BoutOdds | None:
    return odds.bout_odds(context["vantage"], bout)


@register.simple_tag(takes_context=True)
def title_chance(context: Context) -> odds.TitleChance | None:
    return odds.title_chance(context["vantage"])


register.filter(percent)


@register.filter
def as_seen_by(herald: odds.BoutOdds, knight: KnightCard) -> Odds | None:
    """With that knight as the first."""
    chances = herald.odds
    if chances is None or herald.knights[0] == knight:
        return chances
    return replace(chances, first=chances.second, second=chances.first, out=chances.out[::-1])


@register.filter
def what_is_left(chances: Odds) -> float:
    """The second knight's chance, such that the rounded three make 100%."""
    left = 1 - (round(100 * chances.first) + round(100 * chances.neither)) / 100
    return left if 0.02 < chances.second < 0.98 else chances.second


@register.filter
def of_width(chance: float, whole: float = 1) -> str:
    """A length in a chart."""
    return f"{chance / whole:.2%}"


@register.filter
def shade(chance: float) -> int:
    """From 0 to 4, for a cell's tint."""
    return min(int(chance * 5), 4)
