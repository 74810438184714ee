"""Giving the tournament to the group: its link, its chronicle and its exports."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from django.http import HttpResponse
from django.urls import reverse

from tournament import exports
from tournament.actions import setup
from tournament.exports import Kind
from tournament.exports.previews import preview_of
from tournament.forms._discord import PostingForm, WebhookForm
from tournament.forms.share import ScopeForm, read_scope, write_scope
from tournament.models import Channel
from tournament.reports._outbox import outbox
from tournament.reports._secrets import shows_secrets
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.chronicle.scope import PARTS
from tournament.reports.players import player_cards
from tournament.reports.vantage import SPECTATOR, Vantage
from tournament.views.access import button, page
from tournament.views.answers import attachment
from tournament.views.reach import reach
from tournament.views.visit import Visit


@dataclass(frozen=True)
class Offer:
    """An export as spectators get it, whoever is looking: it is meant to be passed on."""

    kind: Kind
    query: str
    download: str
    is_whole: bool
    """A part was chosen, and this kind cannot be cut down to it."""


@page
def read_chronicle(visit: Visit) -> HttpResponse:
    scope, state = read_scope(visit.request.GET), visit.vantage.state
    context = {
        "chronicle": chronicle(visit.vantage, scope),
        "scope": scope,
        "days_so_far": [(n, f"day-{n}") for n in range(1, state.today + 1) if state.is_drawn],
    }
    return visit.render("share/chronicle.html", context)


@page
def share(visit: Visit) -> HttpResponse:
    return show_share(visit, {})


def show_share(visit: Visit, extra: Mapping[str, Any]) -> HttpResponse:
    scope, where = read_scope(visit.request.GET), reach(visit.request)
    kinds = exports.KINDS.values()
    context = {
        "reach": where,
        "link": where.origin + visit.tournament.spectators_path,
        "scope_form": ScopeForm(visit.vantage, scope),
        "offers": [_offer(visit, kind, scope) for kind in kinds if not kind.game_master_only],
        "cards": player_cards(visit.vantage) if visit.audience.is_game_master else [],
        "private_kinds": [kind for kind in kinds if kind.game_master_only],
        "has_secrets": _has_secrets(visit),
    }
    return visit.render("share/share.html", {**context, **_discord(visit), **extra})


def _discord(visit: Visit) -> dict[str, object]:
    if not visit.audience.is_game_master:
        return {}
    channel = Channel.objects.filter(pk=visit.tournament.pk).first()
    return {
        "webhook_form": WebhookForm(),
        "outbox": channel and outbox(visit.vantage, channel),
        "posting_form": channel and PostingForm.of(channel),
    }


@page
def preview(visit: Visit, kind: str) -> HttpResponse:
    scope = read_scope(visit.request.GET)
    context = {
        "preview": preview_of(Vantage(visit.tournament, SPECTATOR), kind, scope),
        "offer": _offer(visit, exports.KINDS[kind], scope),
        "has_secrets": _has_secrets(visit),
    }
    return visit.render("share/preview.html", context)


@page
def download(visit: Visit, kind: str) -> HttpResponse:
    file = exports.export(visit.vantage, kind, read_scope(visit.request.GET))
    return attachment(file.name, file.content, file.media_type)


@page
def results(visit: Visit) -> HttpResponse:
    file = exports.export(visit.vantage, "json", Scope())
    return HttpResponse(file.content, content_type=file.media_type)


@page
def unfurl(visit: Visit) -> HttpResponse:
    return HttpResponse(exports.unfurl_png(visit.vantage), content_type="image/png")


@button
def replace_link(visit: Visit) -> HttpResponse:
    setup.replace_spectators_link(visit.hand)
    visit.say("The spectators have a new link. The old one no longer works.")
    return visit.go("share")


def _offer(visit: Visit, kind: Kind, scope: Scope) -> Offer:
    query = write_scope(scope)
    path = reverse("spectator:export", args=[visit.tournament.token, kind.key])
    is_whole = any(getattr(scope, part) and part not in kind.scopes for part in PARTS)
    return Offer(kind, query, path + query, is_whole)


def _has_secrets(visit: Visit) -> bool:
    return visit.audience.is_game_master and shows_secrets(visit.vantage)
