"""Modifiers as a reader may see them. A secret one shows its figure, but not its cause."""

from collections.abc import Iterable
from dataclasses import replace

from tournament.progress import attending, modifiers
from tournament.progress.facts import Modifier
from tournament.reports.vantage import Vantage


def in_bout(vantage: Vantage, bout: int, knight: int) -> list[Modifier]:
    return _as_seen(vantage, modifiers.in_bout(vantage.state, bout, knight))


def lasting(vantage: Vantage, knight: int) -> list[Modifier]:
    return _as_seen(vantage, modifiers.lasting(vantage.state, knight, vantage.today))


def _as_seen(vantage: Vantage, found: Iterable[Modifier]) -> list[Modifier]:
    named = [replace(given, cause=attending.cause_of(vantage.state, given)) for given in found]
    if vantage.audience.is_game_master:
        return named
    seen = (given for given in named if vantage.sees_numbers(given.knight))
    return [replace(given, cause="") if given.is_secret else given for given in seen]
