"""A tournament as a whole: making it, its settings, its links and the bin."""

from dataclasses import dataclass, replace

from django.contrib.auth.models import User
from django.db.models import QuerySet

from jousting.fields import Rules
from jousting.rulesets import Ruleset
from tournament.actions.journal import Hand, all_or_nothing, changing
from tournament.models import Tournament, states
from tournament.models.access import new_token
from tournament.models.tournament import SWITCHES
from tournament.progress.state import Stale, State


@dataclass(frozen=True)
class Settings:
    name: str
    rules: Rules
    hides_numbers: bool
    players_type_dice: bool
    rolls_for_others: bool
    days: int | None = None
    """Only before the draw. After it, the programme adds and removes days."""
    plays_at_table: bool | None = None
    """None leaves it as it is."""


@all_or_nothing()
def create(
    owner: User, name: str, ruleset: Ruleset, days: int, rules: Rules, stamp: str = ""
) -> Tournament:
    if made := already_made(owner, stamp):
        return made
    tournament = Tournament.objects.create(
        owner=owner, name=name, ruleset_key=ruleset.key, ruleset_content=ruleset.content
    )
    # There is nothing to load yet.
    states.remember(tournament, State(ruleset))
    with changing(Hand(tournament, stamp=stamp), "proclaiming the tournament") as change:
        change.state.set_terms(days, rules)
    return tournament


def already_made(owner: User, stamp: str) -> Tournament | None:
    """By the first half of a double click."""
    owned = locked_tournaments(owner)
    return owned.filter(actions__stamp=stamp).first() if stamp else None


def locked_tournaments(owner: User) -> QuerySet[Tournament]:
    """Nobody else adds to them until this transaction ends, so what is not there can be made."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    return Tournament.objects.kept().filter(owner=owner)


def change_settings(hand: Hand, settings: Settings) -> None:
    """New house rules hold from the next bout called."""
    with changing(hand, "changing the house rules") as change:
        state, tournament = change.state, change.tournament
        tournament.name = settings.name
        tournament.hides_numbers = settings.hides_numbers
        tournament.players_type_dice = settings.players_type_dice
        tournament.rolls_for_others = settings.rolls_for_others
        if settings.plays_at_table is not None:
            tournament.plays_at_table = settings.plays_at_table
        days = settings.days if settings.days and not state.is_drawn else state.days
        if (days, settings.rules) != (state.days, state.rules):
            state.set_terms(days, settings.rules)


def copy_settings(hand: Hand, source: Tournament) -> None:
    """Take the house rules and the ways of playing from a tournament with the same ruleset."""
    with changing(replace(hand, stamp=""), "changing the house rules") as change:
        for switch in SWITCHES:
            setattr(change.tournament, switch, getattr(source, switch))
        if (rules := states.current_state(source).rules) != change.state.rules:
            change.state.set_terms(change.state.days, rules)


def replace_spectators_link(hand: Hand) -> None:
    with changing(hand) as change:
        change.tournament.token = new_token()
        # A player with no knight has no card on which to replace a link that leads to this one.
        riding = {entrant.player for entrant in change.state.entrants.values()}
        riding |= {attendant.player for attendant in change.state.attendants.values()}
        for player in change.tournament.players.exclude(name__in=riding):
            player.token = new_token()
            player.save(update_fields=["token"])


def replace_players_link(hand: Hand, player: int) -> None:
    with changing(hand) as change:
        if not change.tournament.players.filter(pk=player).update(token=new_token()):
            raise Stale("There is no such player now.")


def show_on_screen(hand: Hand, bout: int | None) -> None:
    with changing(hand) as change:
        if bout is not None and bout not in change.state.results:
            raise Stale(f"Bout {bout} has no result to show.")
        change.tournament.spotlight = bout


def set_binned(hand: Hand, *, binned: bool) -> None:
    with changing(hand) as change:
        change.tournament.binned = binned


def delete_for_good(tournament: Tournament) -> None:
    Tournament.objects.filter(pk=tournament.pk, binned=True).delete()
