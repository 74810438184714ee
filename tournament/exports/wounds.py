"""The wounds within a scope, for the exports that list them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter

from tournament.reports import results
from tournament.reports.chronicle import Scope
from tournament.reports.knights import LedgerEntry
from tournament.reports.vantage import KnightCard, Vantage
from tournament.wording import signed


@dataclass(frozen=True)
class WoundLine:
    when: str
    cause: str
    change: str
    is_gain: bool


@dataclass(frozen=True)
class Wounded:
    knight: KnightCard
    lines: list[WoundLine]


def wounds_in(vantage: Vantage, scope: Scope) -> list[LedgerEntry]:
    return [
        entry
        for entry in results.wounds(vantage)
        if scope.day in (None, entry.day) and scope.bout in (None, entry.bout)
        if scope.concerns([entry.knight.number])
    ]


def wounds_by_knight(vantage: Vantage, scope: Scope) -> list[Wounded]:
    ledgers = defaultdict(list)
    for entry in wounds_in(vantage, scope):
        ledgers[entry.knight.number].append(entry)
    return [Wounded(vantage.knight(k), list(_lines(ledgers[k]))) for k in sorted(ledgers)]


def _lines(ledger: list[LedgerEntry]) -> Iterator[WoundLine]:
    """Blows from one lance share a line."""
    for _, run in groupby(ledger, key=attrgetter("day", "bout", "cause", "is_gain")):
        first, *_ = entries = list(run)
        when = f"{'Night' if first.at_night else 'Day'} {first.day}"
        figures = " ".join(signed(entry.change) for entry in entries if entry.change is not None)
        change = figures or ("healed" if first.is_gain else "hurt")
        yield WoundLine(when, " ".join(first.cause.split()), change, first.is_gain)
