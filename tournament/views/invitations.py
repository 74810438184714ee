"""Making an account on a hosted site, and sharing the running of a tournament."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.models import User
from django.db import IntegrityError, transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST

from jousting.refusal import Refusal
from tournament.actions import invitations
from tournament.forms.accounts import SignUpForm
from tournament.models import Tournament
from tournament.models.access import CoGameMaster, Invitation, digest
from tournament.views.access import game_master_of
from tournament.views.home import signed_in
from tournament.views.visit import render_page, see_other

form_methods = require_http_methods(["GET", "HEAD", "POST"])


@form_methods
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        raise Http404
    if request.user.is_authenticated:
        return see_other(reverse("home"))
    return _make_account(request, None, None)


@form_methods
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.open_invitations().filter(digest=digest(token)).first()
    if invitation is None:
        return render(request, "accounts/invitation_used.html", status=404)
    tournament = None
    if invitation.tournament_pk:
        tournament = get_object_or_404(Tournament.objects.kept(), pk=invitation.tournament_pk)
    if not request.user.is_authenticated:
        return _make_account(request, invitation, tournament)
    user = game_master_of(request)
    if tournament is None or tournament.owner_id == user.pk:
        messages.info(request, "You have no need of that invitation. It still works for another.")
        return see_other(reverse("home"))
    if request.method != "POST":
        return render(request, "accounts/accept.html", {"tournament": tournament})
    try:
        with transaction.atomic():
            invitations.accept(invitation, user)
    except Refusal:
        return render(request, "accounts/invitation_used.html", status=404)
    return see_other(tournament.get_absolute_url())


@form_methods
@signed_in
def co_game_masters(request: HttpRequest, pk: int) -> HttpResponse:
    tournament = _owned(request, pk)
    link = ""
    if request.method == "POST":
        # Shown here and never again, as only its digest is kept.
        link = settings.PUBLIC_URL + invitations.make_invitation_path(tournament)
    context = {
        "tournament": tournament,
        "link": link,
        "seats": CoGameMaster.objects.filter(tournament_pk=pk).select_related("user"),
        "unused": invitations.open_invitations().filter(tournament_pk=pk).count(),
    }
    return render(request, "accounts/co_game_masters.html", context)


@require_POST
@signed_in
def withdraw(request: HttpRequest, pk: int) -> HttpResponse:
    invitations.withdraw_invitations(_owned(request, pk))
    return see_other(reverse("co-game-masters", args=[pk]))


@require_POST
@signed_in
def remove(request: HttpRequest, pk: int, user: int) -> HttpResponse:
    tournament = _owned(request, pk)
    seat = CoGameMaster.objects.filter(tournament_pk=pk, user__pk=user).first()
    if seat:
        invitations.remove_co_game_master(tournament, seat.user_id)
        messages.success(request, f"{seat} is removed, but may still know the players’ links.")
    return see_other(reverse("co-game-masters", args=[pk]))


@require_POST
@signed_in
def leave(request: HttpRequest, pk: int) -> HttpResponse:
    seat = get_object_or_404(CoGameMaster, tournament_pk=pk, user=game_master_of(request))
    invitations.remove_co_game_master(get_object_or_404(Tournament, pk=pk), seat.user_id)
    return see_other(reverse("home"))


def _owned(request: HttpRequest, pk: int) -> Tournament:
    return get_object_or_404(Tournament.objects.kept(), pk=pk, owner=game_master_of(request))


def _make_account(
    request: HttpRequest, invitation: Invitation | None, tournament: Tournament | None
) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        # Hashing is slow, so it is done before the transaction begins.
        user: User = form.save(commit=False)
        try:
            with transaction.atomic():
                user.save()
                if invitation:
                    invitations.accept(invitation, user)
        except IntegrityError:
            form.add_error("username", "That username has just been taken.")
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            login(request, user)
            return see_other(tournament.get_absolute_url() if tournament else reverse("home"))
    return render_page(request, "accounts/sign_up.html", {"form": form, "tournament": tournament})
