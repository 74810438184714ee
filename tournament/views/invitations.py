"""Coming to a hosted site or to a tournament: by invitation, or where sign-up is open."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_http_methods

from jousting.refusal import Refusal
from tournament.actions import invitations
from tournament.forms.accounts import SignUpForm
from tournament.models import Tournament
from tournament.models.access import Invitation, digest
from tournament.views._sessions import start_session
from tournament.views.access import game_master_of
from tournament.views.answers import render_page, see_other


@require_http_methods(["GET", "HEAD", "POST"])
def sign_up(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_SIGN_UP:
        raise Http404
    if request.user.is_authenticated:
        return see_other(reverse("home"))
    return _make_account(request, None, None)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = invitations.open_invitations().filter(digest=digest(token)).first()
    if invitation is None:
        return render(request, "accounts/invitation_used.html", status=404)
    tournament = invitation.tournament
    if tournament and tournament.binned:
        raise Http404
    if not request.user.is_authenticated:
        return _make_account(request, invitation, tournament)
    user = game_master_of(request)
    if tournament is None or tournament.owner_id == user.pk:
        messages.info(request, "You have no need of that invitation. It still works for another.")
        return see_other(reverse("home"))
    if request.method != "POST":
        return render(request, "accounts/accept.html", {"tournament": tournament})
    try:
        invitations.accept(invitation, user)
    except Refusal:
        return render(request, "accounts/invitation_used.html", status=404)
    return see_other(tournament.get_absolute_url())


def _make_account(
    request: HttpRequest, invitation: Invitation | None, tournament: Tournament | None
) -> HttpResponse:
    form = SignUpForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        user: User = form.save(commit=False)
        try:
            invitations.make_account(user, invitation)
        except Refusal as refusal:
            form.add_error(None, str(refusal))
        else:
            start_session(request, user)
            return see_other(tournament.get_absolute_url() if tournament else reverse("home"))
    return render_page(request, "accounts/sign_up.html", {"form": form, "tournament": tournament})
