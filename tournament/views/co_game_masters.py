"""Sharing the running of a tournament on a hosted site."""

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from tournament.actions import invitations
from tournament.models.access import CoGameMaster
from tournament.views.access import game_master_of, owned_by, signed_in
from tournament.views.answers import see_other


@require_http_methods(["GET", "HEAD", "POST"])
@signed_in
def seats(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = owned_by(request, pk, binned=False)
    link = ""
    if request.method == "POST":
        # Shown here and never again, as only its digest is kept.
        link = settings.PUBLIC_URL + invitations.make_invitation_path(tournament)
    context = {
        "tournament": tournament,
        "link": link,
        "seats": tournament.co_game_masters.select_related("user"),
        "unused": invitations.open_invitations().filter(tournament=tournament).count(),
    }
    return render(request, "accounts/co_game_masters.html", context)


@require_POST
@signed_in
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    invitations.withdraw_invitations(owned_by(request, pk, binned=False))
    return see_other(reverse("co-game-masters", args=[pk]))


@require_POST
@signed_in
def remove(request: HttpRequest, pk: int, user: int) -> HttpResponse:
    tournament = owned_by(request, pk, binned=False)
    seat = tournament.co_game_masters.filter(user__pk=user).first()
    if seat:
        invitations.remove_co_game_master(tournament, seat.user_id)
        messages.success(request, f"{seat} is removed, but may still know the players’ links.")
    return see_other(reverse("co-game-masters", args=[pk]))


@require_POST
@signed_in
def leave(request: HttpRequest, pk: int) -> HttpResponse:
    seat = get_object_or_404(CoGameMaster, tournament__pk=pk, user=game_master_of(request))
    invitations.remove_co_game_master(seat.tournament, seat.user_id)
    return see_other(reverse("home"))
