"""Sparing a field in which everyone rides many bouts: two a day at most, and healed each night."""

from math import ceil

from tournament.brackets import Format
from tournament.limits import MOST_DAYS
from tournament.progress.draw import DrawOrder, to_be_drawn
from tournament.progress.state import State

BEARABLE_BOUTS = 2
"""More days alone do little, since a knight who rides every day recovers slowly or not at all."""


def days_to_spare(state: State, format_: Format) -> int | None:
    """How many days it would take. None if the field needs no sparing, or is spared already."""
    if format_.bouts_each()[0] <= BEARABLE_BOUTS:
        return None
    days = max(state.days, min(ceil(format_.stages[-1].wave / BEARABLE_BOUTS), MOST_DAYS))
    return None if days == state.days and state.rules["recovery"] == "full" else days


def spare(state: State, order: DrawOrder) -> None:
    """Just before the draw, which then spreads its rounds over the days."""
    if days := days_to_spare(state, order.format_for(len(to_be_drawn(state)))):
        state.set_terms(days, {**state.rules, "recovery": "full"})
