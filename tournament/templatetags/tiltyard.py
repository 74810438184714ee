"""The small marks that every page repeats. They are tags because includes would be far slower."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from django import template
from django.template import Context
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString, mark_safe

from jousting.narration import split_last_word, split_name
from jousting.questions import Habit
from tournament.heraldry import Arms
from tournament.reports.cards import BoutCard
from tournament.reports.vantage import Health
from tournament.templatetags._cards import card_drawer
from tournament.templatetags._doorless import for_the_reader
from tournament.wording import minus, signed

register = template.Library()
register.filter(minus)
register.filter(signed)


@register.simple_tag(takes_context=True)
def link(context: Context, name: str, *args: object) -> str:
    """An address in this tournament, through the door by which the reader came."""
    return str(context["visit"].url(name, *args))


@register.simple_tag(takes_context=True)
def post_to(context: Context, name: str, *args: object) -> SafeString:
    """A form's attributes for posting in place. With no tournament, the page takes every post."""
    visit = context.get("visit")
    return _posting_to(visit.url(name, *args) if visit else context["request"].path)


@lru_cache(maxsize=4096)
def _posting_to(url: str) -> SafeString:
    return format_html('method="post" action="{0}" hx-post="{0}"', url)


@register.simple_tag(takes_context=True)
def answer_to(context: Context, report: Any) -> SafeString:
    """For a question in a bout, a melee's pair or a trial, whose report says where it goes."""
    return post_to(context, *report.answered_at)


@register.simple_tag
@lru_cache(maxsize=4096)
def shield(arms: Arms, size: str = "small") -> SafeString:
    return format_html(
        '<img class="shield shield-{}" src="{}" alt="{}" width="100" height="120" loading="lazy">',
        size,
        reverse("arms", args=[arms.code]),
        arms.blazon,
    )


@register.simple_tag
@lru_cache(maxsize=4096)
def fitted(name: str, has_namesake: bool = False) -> SafeString:
    """Short of room, a name loses its seat or epithet, but a namesake's loses its middle."""
    markup = '<span class="name fitted{}" title="{}"><span>{}</span><span>{}</span></span>'
    if has_namesake:
        return format_html(markup, " keeps-end", name, *split_last_word(name))
    return format_html(markup, "", name, *split_name(name))


@register.simple_tag
@lru_cache(maxsize=4096)
def billed(name: str) -> SafeString:
    """A name with its seat or epithet in smaller letters, on a line of its own."""
    given, rest = split_name(name)
    return format_html("<span>{}</span><small>{}</small>", given, rest.removeprefix(","))


@register.simple_tag(takes_context=True)
def match(
    context: Context,
    card: BoutCard,
    shown: int | None = None,
    size: str = "current",
    has_status: bool = True,
) -> str:
    return for_the_reader(context, card_drawer(context, shown)(card, size, has_status))


@register.simple_tag
@lru_cache(maxsize=4096)
def health(condition: Health, unit: str = "") -> SafeString:
    """Hit points as figures and a bar, or in words where the figures are hidden."""
    if condition.hp is None:
        return format_html('<span class="health {}">{}</span>', condition.band, condition.plainly)
    return format_html(
        '<span class="health {}"><span>{}/{}{}</span>'
        '<progress value="{}" max="{}" aria-hidden="true"></progress></span>',
        condition.band,
        minus(condition.hp),
        condition.max_hp,
        f" {unit}" if unit else "",
        max(condition.hp, 0),
        condition.max_hp,
    )


@register.simple_tag
@lru_cache(maxsize=4096)
def luck(condition: Health) -> str:
    if condition.luck is None or not condition.max_luck:
        return ""
    spent = condition.max_luck - condition.luck
    pips = "◆" * condition.luck + "◇" * spent if condition.max_luck <= 6 else "◆"
    return format_html(
        '<span class="luck">Luck <span aria-hidden="true">{}</span> {} of {}</span>',
        pips,
        condition.luck,
        condition.max_luck,
    )


@register.simple_tag
def dice(faces: Sequence[int], sides: int = 6) -> str:
    """Pips for the usual dice. Any other has its own outline, and a number."""
    return _dice(tuple(faces), sides) if faces else ""


@lru_cache(maxsize=4096)
def _dice(faces: tuple[int, ...], sides: int) -> str:
    die = '<i class="die die-{0}"></i>' if sides == 6 else '<i class="numbered-die d{1}">{0}</i>'
    drawn: list[tuple[object, int]] = [(face, sides) for face in faces]
    if sides == 100:
        # Each is a pair of ten-sided dice, for the tens and the units.
        drawn = [(mark, 10) for face in faces for mark in (f"{face // 10 % 10}0", face % 10)]
    return format_html(
        '<span class="dice" role="img" aria-label="Dice: {}">{}</span>',
        ", ".join(map(str, faces)),
        format_html_join("", die, drawn),
    )


@register.simple_tag
def qr_code(url: str, title: str) -> SafeString:
    import segno

    code = segno.make(url, error="m", micro=False)
    drawn = code.svg_inline(omitsize=True, border=3, light="#fff", svgclass=None, lineclass=None)
    # The drawing holds only segno's paths, none of the text that it encodes.
    return format_html(
        '<span class="qr" role="img" aria-label="{}">{}</span>', title, mark_safe(drawn)
    )


@register.simple_tag
def habits() -> list[Habit]:
    return list(Habit)
