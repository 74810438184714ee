"""Players, who have a name, a link and bets apart from any knight."""

from jousting.refusal import FieldRefusal
from tournament.actions.journal import Hand, changing
from tournament.models import PlacedBet
from tournament.progress import roster
from tournament.progress.state import Stale


def rename(hand: Hand, player: int, name: str) -> None:
    """The link, the knights and the bets all stay with the player.

    A name retyped on a knight's form makes a second player, which renaming the first takes in.
    """
    with changing(hand) as change:
        players = change.tournament.players
        renamed = players.filter(pk=player).first()
        if renamed is None:
            raise Stale("There is no such player now.")
        names = {renamed.name}
        for other in players.exclude(pk=player):
            if other.name.casefold() != name.casefold():
                continue
            if other.knights.exists() and renamed.knights.exists():
                raise FieldRefusal({"name": f"There is already a player called {other.name}."})
            names.add(other.name)
            other.knights.update(player=renamed)
            PlacedBet.objects.filter(player=other).update(player=renamed)
            other.delete()
        players.filter(pk=player).update(name=name)
        for entrant in list(change.state.entrants.values()):
            if entrant.player in names:
                roster.amend(change.state, entrant.number, player=name)
