"""Decorators that admit a request to a tournament as its game master, a player or a spectator.

Each of those has a door, which is a URL namespace that routes only to what they may do.
"""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.contrib.auth.views import redirect_to_login
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_http_methods

from jousting.refusal import Refusal
from tournament.actions.journal import Repeated
from tournament.actions.openings import note_opening
from tournament.actions.riding import NotYours
from tournament.live.sharing import A_MOMENT, SHARED, THIS_VERSION
from tournament.models import Player, Tournament, _direct
from tournament.progress.state import Stale
from tournament.reports.vantage import GAME_MASTER, SPECTATOR, Audience
from tournament.views.answers import see_other
from tournament.views.visit import Visit

View = Callable[..., HttpResponse]
VisitView = Callable[Concatenate[Visit, ...], HttpResponse]

LONGEST_WAY_BACK = 500
"""Django refuses to redirect to a very long address."""


def signed_in(view: View) -> View:
    @wraps(view)
    def checked(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not request.user.is_authenticated:
            return _to_sign_in(request)
        return view(request, *args, **kwargs)

    return checked


def page(view: VisitView) -> View:
    """Something to read. All spectators share one rendering of it."""

    @wraps(view)
    def reading(visit: Visit, **kwargs: Any) -> HttpResponse:
        response = view(visit, **kwargs)
        if visit.audience == SPECTATOR:
            response.headers[SHARED] = A_MOMENT if visit.is_pending else THIS_VERSION
        return response

    return _visited(reading, ["GET", "HEAD"])


def form_page(view: VisitView) -> View:
    """A page that posts to itself."""
    return _visited(view, ["GET", "HEAD", "POST"])


def button(view: VisitView) -> View:
    """Only a POST acts. A form with errors is shown at this address, which can then be reloaded."""

    @wraps(view)
    def pressing(visit: Visit, **kwargs: Any) -> HttpResponse:
        return see_other(visit.home) if visit.data is None else view(visit, **kwargs)

    return _visited(pressing, ["GET", "POST"])


def game_master_of(request: HttpRequest) -> User:
    """For views behind `signed_in`."""
    assert isinstance(request.user, User)
    return request.user


def owned_by(request: HttpRequest, pk: int, **filters: object) -> Tournament:
    """For what a co-game-master may not do."""
    return get_object_or_404(Tournament, pk=pk, owner=game_master_of(request), **filters)


def _visited(view: VisitView, methods: list[str]) -> View:
    @require_http_methods(methods)
    @wraps(view)
    def checked(request: HttpRequest, key: str | int, **kwargs: Any) -> HttpResponse:
        assert request.resolver_match
        door = request.resolver_match.namespace
        if door == "gm" and not request.user.is_authenticated:
            return _to_sign_in(request)
        visit = Visit(request, *_admit(request, door, key), door, key)
        try:
            return _led_away(visit, **kwargs) or view(visit, **kwargs)
        except NotYours as refusal:
            raise PermissionDenied(str(refusal)) from refusal
        except Refusal as refusal:
            return _explain(visit, refusal)

    return checked


def _to_sign_in(request: HttpRequest) -> HttpResponse:
    """Signing in leads back to the page asked for or, after a post, to the page with the form."""
    is_post = request.method == "POST"
    back = request.headers.get("Referer", "") if is_post else request.get_full_path()
    if settings.HOSTED and 1 < len(back) <= LONGEST_WAY_BACK:
        return redirect_to_login(back)
    return redirect("signed-out")


def _admit(request: HttpRequest, door: str, key: str | int) -> tuple[Tournament, Audience]:
    if door == "gm":
        user = game_master_of(request)
        tournament = _unless_gone(_direct.tournament(int(key)))
        if tournament.owner_id != user.pk and not tournament.co_game_masters.filter(user=user):
            raise Http404
        return tournament, GAME_MASTER
    if door == "player":
        players = Player.objects.select_related("tournament", "opening")
        player = get_object_or_404(players, token=key, tournament__binned=False)
        note_opening(player)
        return player.tournament, Audience(player=player.name)
    return _unless_gone(_direct.tournament_watched_by(str(key))), SPECTATOR


def _unless_gone(tournament: Tournament | None) -> Tournament:
    if tournament is None or tournament.binned:
        raise Http404
    return tournament


def _led_away(
    visit: Visit, bout: int | None = None, knight: int | None = None, **_others: object
) -> HttpResponse | None:
    """For a page left open on a bout or a knight that a redraw or an undo has taken away."""
    try:
        if bout is not None:
            visit.vantage.state.fixture(bout)
        if knight is not None:
            visit.vantage.state.entrant(knight)
    except Stale:
        if visit.data is not None:
            raise
        return visit.go("knights" if bout is None else "bracket")
    return None


def _explain(visit: Visit, refusal: Refusal) -> HttpResponse:
    """A refused button leads back to the current state, with the reason."""
    if visit.request.method != "POST":
        raise Http404 from refusal
    if not isinstance(refusal, Repeated):
        level = messages.INFO if isinstance(refusal, Stale) else messages.ERROR
        messages.add_message(visit.request, level, str(refusal))
    return visit.go_back()
