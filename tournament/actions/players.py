"""Players, who have a name, a link and bets apart from any knight."""

from collections.abc import Iterable
from dataclasses import replace

from jousting.refusal import FieldRefusal
from tournament.actions.journal import Change, Hand, changing
from tournament.models import Attendant, PlacedBet
from tournament.progress import roster
from tournament.progress.state import Stale
from tournament.rosters.recruit import Recruit


def rename(hand: Hand, player: int, name: str) -> None:
    """The link, the knights and the bets all stay with the player.

    A name retyped on a knight's form makes a second player, which renaming the first takes in.
    """
    with changing(hand) as change:
        players = change.tournament.players
        renamed = players.filter(pk=player).first()
        if renamed is None:
            raise Stale("There is no such player now.")
        state, names = change.state, {renamed.name}
        with_a_part = {each.player for each in state.entrants.values()}
        with_a_part |= {each.player for each in state.attendants.values()}
        for other in players.exclude(pk=player):
            if other.name.casefold() != name.casefold():
                continue
            if {other.name, renamed.name} <= with_a_part:
                raise FieldRefusal({"name": f"There is already a player called {other.name}."})
            names.add(other.name)
            other.knights.update(player=renamed)
            Attendant.objects.filter(player=other).update(player=renamed)
            PlacedBet.objects.filter(player=other).update(player=renamed)
            other.delete()
            players.filter(pk=player, discord_id="").update(discord_id=other.discord_id)
        players.filter(pk=player).update(name=name)
        for entrant in list(state.entrants.values()):
            if entrant.player in names:
                roster.amend(state, entrant.number, player=name)
        for number, attendant in state.attendants.items():
            if attendant.player in names:
                state.attendants[number] = replace(attendant, player=name)


def as_already_spelt(change: Change, player: str) -> str:
    return _spellings(change).get(player.casefold(), player)


def with_known_players(change: Change, recruits: Iterable[Recruit]) -> list[Recruit]:
    """An attendant, or a player whose knight was removed, already has a link."""
    known = _spellings(change)
    return [replace(r, player=known.get(r.player.casefold(), r.player)) for r in recruits]


def _spellings(change: Change) -> dict[str, str]:
    """Names that differ only in case are one player, with one link."""
    names = change.tournament.players.values_list("name", flat=True)
    return {name.casefold(): name for name in names}
