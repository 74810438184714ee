"""The night between two days."""

from dataclasses import dataclass

from tournament.progress import ledger, places
from tournament.progress.facts import Occasion
from tournament.reports import agenda
from tournament.reports.vantage import KnightCard, Vantage

MOST_PAVILIONS = 7


@dataclass(frozen=True)
class Pavilion:
    knight: KnightCard
    news: str


@dataclass(frozen=True)
class Night:
    day: int
    """The one that has ended."""
    pavilions: list[Pavilion]
    """Of its last victors."""


def night(vantage: Vantage) -> Night | None:
    """The one just past, until somebody rides."""
    state, day = vantage.state, vantage.today - 1
    if day < 1 or agenda.decided_on(state, state.today):
        return None
    won_last: dict[int, bool] = {}
    for bout in reversed(agenda.decided_on(state, day)):
        for knight in places.knights_in(state, bout):
            won_last.setdefault(knight, knight == state.results[bout].winner)
    victors = [knight for knight, has_won in won_last.items() if has_won][:MOST_PAVILIONS]
    return Night(day, [Pavilion(vantage.knight(k), _news(vantage, k, day)) for k in victors])


def _news(vantage: Vantage, knight: int, day: int) -> str:
    lines = ledger.wounds(vantage.state, knight)
    mends = any(line.cause == Occasion.NIGHT and line.day == day for line, _ in lines)
    words = vantage.knight(knight).health.plainly
    return f"{words}, and mending" if mends and words != "Unhurt" else words
