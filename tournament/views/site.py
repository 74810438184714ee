"""Addresses that belong to no tournament and need no account."""

from django.conf import settings
from django.db import connection
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_http_methods, require_safe

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tournament import heraldry
from tournament.actions import accounts
from tournament.reports.rules import house_rules
from tournament.views._sessions import start_session
from tournament.views.reach import is_from_this_machine


@require_safe
def healthz(request: HttpRequest) -> HttpResponse:
    with connection.cursor() as cursor:
        cursor.execute("SELECT 1")
    return HttpResponse("ok", content_type="text/plain")


@require_http_methods(["GET", "HEAD", "POST"])
def sign_in(request: HttpRequest, token: str) -> HttpResponse:
    """A chat app fetches any link that is pasted into it, so from afar it takes a button."""
    if request.method == "POST" or (request.method == "GET" and is_from_this_machine(request)):
        if user := accounts.redeem(token):
            start_session(request, user)
    elif accounts.is_unspent(token):
        return render(request, "site/sign_in_link.html")
    if not request.user.is_authenticated:
        context = {"link_was_used": True, "hosted": settings.HOSTED}
        return render(request, "site/signed_out.html", context, status=403)
    return redirect("home")


@require_safe
@cache_control(public=True, max_age=30 * 24 * 60 * 60)
def arms(request: HttpRequest, code: str) -> HttpResponse:
    try:
        picture = heraldry.svg(heraldry.Arms.from_code(code))
    except Refusal as refusal:
        raise Http404 from refusal
    return HttpResponse(picture, content_type="image/svg+xml; charset=utf-8")


@require_safe
def rules(request: HttpRequest, ruleset_key: str) -> HttpResponse:
    if ruleset_key not in RULESETS:
        raise Http404
    ruleset = RULESETS[ruleset_key]
    context = {"ruleset": ruleset, "house_rules": house_rules(ruleset, ruleset.read_rules({}))}
    return render(request, "site/rules.html", context)
