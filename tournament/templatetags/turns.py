"""Whose turn it is, and riding on without them."""

from django import template
from django.template import Context

from tournament.models import Channel
from tournament.reports import _awaited, _outbox
from tournament.reports._orders import Orders, orders_of, to_ask, waits_for_taps
from tournament.reports.cards import BoutCard

register = template.Library()


@register.simple_tag(takes_context=True)
def awaited_players(context: Context) -> list[_awaited.Awaited]:
    return _awaited.awaited(context["vantage"])


@register.filter
def has_mentions(awaited: list[_awaited.Awaited]) -> bool:
    return any(each.is_mentioned for each in awaited)


@register.simple_tag(takes_context=True)
def channel_in_trouble(context: Context) -> Channel | None:
    return _outbox.in_trouble(context["vantage"])


@register.simple_tag(takes_context=True)
def standing_orders(context: Context, knight: int) -> Orders | None:
    return orders_of(context["vantage"], knight)


@register.simple_tag(takes_context=True)
def players_to_ask(context: Context, card: BoutCard) -> list[str]:
    return to_ask(context["vantage"], card)


@register.simple_tag(takes_context=True)
def players_tap_for_every_roll(context: Context) -> bool | None:
    return waits_for_taps(context["vantage"])
