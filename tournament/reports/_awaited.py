"""For the game master: which players the bouts wait for, and since when."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from tournament.models import FACT_TABLES
from tournament.progress import _awaiting as awaiting
from tournament.progress import places
from tournament.progress.facts import Call, Reply
from tournament.reports.vantage import Vantage


@dataclass(frozen=True)
class Awaited:
    player: str
    bout: int
    since: datetime

    @property
    def is_fresh(self) -> bool:
        return timezone.now() - self.since < timedelta(minutes=1)


def awaited(vantage: Vantage) -> list[Awaited]:
    """The longest wait first."""
    state = vantage.state
    causes = {
        (state.entrants[wait.knight].player, wait.call.bout): awaiting.opened_by(state, wait)
        for wait in awaiting.waits(state)
    }
    times: dict[int, datetime] = {}
    for kind in Call, Reply:
        if serials := [fact.serial for fact in causes.values() if isinstance(fact, kind)]:
            rows = FACT_TABLES[kind].objects.filter(tournament=vantage.tournament)
            times.update(rows.filter(serial__in=serials).values_list("serial", "made_by__at"))
    found = (Awaited(*who, times[fact.serial]) for who, fact in causes.items())
    return sorted(found, key=lambda each: each.since)


def can_call_all(vantage: Vantage) -> bool:
    """Only where it would set a player riding, and does more than the next button."""
    state = vantage.state
    if not any(entrant.player for entrant in state.entrants.values()):
        return False
    bouts = awaiting.ready_to_call(state, at_table=vantage.tournament.plays_at_table)
    is_one_of_several = len(bouts) + len(places.in_progress(state)) > 1
    return is_one_of_several and any(places.has_player(state, bout) for bout in bouts)
