"""A player's own page, and the game master's cards of their links."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpResponse

from tournament.actions import players, setup
from tournament.forms._discord import DiscordIdForm
from tournament.forms.knights import RenameForm
from tournament.reports.attendants import my_part
from tournament.reports.players import my_knights, player_cards
from tournament.views.access import button, form_page, page
from tournament.views.answers import submitted
from tournament.views.reach import reach
from tournament.views.visit import Visit


@page
def mine(visit: Visit) -> HttpResponse:
    return show_mine(visit, {})


def show_mine(visit: Visit, extra: Mapping[str, Any]) -> HttpResponse:
    context = {"mine": my_knights(visit.vantage), "part": my_part(visit.vantage)}
    return visit.render("players/mine.html", {**context, **_discord(visit), **extra})


def _discord(visit: Visit) -> dict[str, DiscordIdForm]:
    if not visit.tournament.has_channel:
        return {}
    given = visit.tournament.players.filter(token=visit.key).values("discord_id").first()
    return {"discord_id_form": DiscordIdForm(initial=given)}


@page
def cards(visit: Visit) -> HttpResponse:
    context = {"cards": player_cards(visit.vantage), "reach": reach(visit.request)}
    context["knightless"] = visit.tournament.players.filter(knights=None, attendant=None)
    return visit.render("players/cards.html", context)


@button
def replace_link(visit: Visit) -> HttpResponse:
    setup.replace_players_link(visit.hand, visit.number("player"))
    visit.say("That player has a new link. The old one no longer works.")
    return visit.go("players")


@form_page
def rename(visit: Visit, player: int) -> HttpResponse:
    renamed = visit.tournament.players.filter(pk=player).first()
    if renamed is None:
        return visit.go("players")
    form = RenameForm(visit.data, initial={"name": renamed.name})
    if submitted(form, lambda: players.rename(visit.hand, player, form.cleaned_data["name"])):
        visit.say(f"{form.cleaned_data['name']} has the same link, knights and bets as before.")
        return visit.go("players")
    return visit.render("players/rename.html", {"form": form, "player": renamed})
