"""For the game master: which players the play waits for, and since when."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from django.utils import timezone

from tournament.models import FACT_TABLES
from tournament.models.openings import Opening
from tournament.progress import _awaiting as awaiting
from tournament.progress import places
from tournament.progress.state import State
from tournament.reports.bouts import BoutReport
from tournament.reports.vantage import Vantage


@dataclass(frozen=True)
class Awaited:
    player: str
    where: str
    since: datetime
    is_mentioned: bool
    """In the Discord channel."""

    @property
    def is_fresh(self) -> bool:
        return timezone.now() - self.since < timedelta(minutes=1)


def awaited(vantage: Vantage) -> list[Awaited]:
    """The longest wait first."""
    state = vantage.state
    causes = {
        (wait.player, _where(state, wait), wait.is_masked): awaiting.opened_by(state, wait)
        for wait in awaiting.waits(state)
    }
    times: dict[int, datetime] = {}
    for table in {FACT_TABLES[kind] for kind, _ in causes.values()}:
        serials = [serial for _, serial in causes.values()]
        rows = table.objects.filter(tournament=vantage.tournament, serial__in=serials)
        times.update(rows.values_list("serial", "made_by__at"))
    known = _with_discord_ids(vantage) if causes else set()
    found = {
        (player, where): Awaited(player, where, times[serial], player in known and not is_masked)
        for (player, where, is_masked), (_, serial) in causes.items()
    }
    return sorted(found.values(), key=lambda each: each.since)


def _with_discord_ids(vantage: Vantage) -> set[str]:
    if not vantage.tournament.has_channel:
        return set()
    return set(vantage.tournament.players.exclude(discord_id="").values_list("name", flat=True))


def _where(state: State, wait: awaiting.Wait) -> str:
    return f"bout {wait.number}" if wait.is_in_bout else f"“{state.contests[wait.number].name}”"


def without_phones(vantage: Vantage) -> set[str]:
    """The players of knights who have never opened their links."""
    riding = {entrant.player for entrant in vantage.state.entrants.values()}
    players = vantage.tournament.players.select_related("opening")
    return {player.name for player in players if player.name in riding and not Opening.of(player)}


def is_players_turn(vantage: Vantage, bout: BoutReport) -> bool:
    """Whether the game master had better wait. A table without phones is rolled for."""
    asked = set(bout.awaited_players)
    return bool(asked and (bout.choices or asked - without_phones(vantage)))


def can_call_all(vantage: Vantage) -> bool:
    """Only where it would set a player riding, and does more than the next button."""
    state = vantage.state
    if not any(entrant.player for entrant in state.entrants.values()):
        return False
    ready = awaiting.ready_to_call(state, at_table=vantage.tournament.plays_at_table)
    has_player = False
    for count, bout in enumerate(ready, start=len(places.in_progress(state)) + 1):
        has_player = has_player or places.has_player(state, bout)
        if has_player and count > 1:
            return True
    return False
