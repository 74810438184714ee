"""The error pages that Django does not find by their templates' names."""

import sys

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.views import defaults

from tournament.outages import Outage, is_outage

EXPIRED = (
    "That form has expired, or this browser is refusing cookies. Go back, reload and try again."
)


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "403.html", {"exception": EXPIRED}, status=403)


def server_error(request: HttpRequest) -> HttpResponse:
    """Outages are told apart here, as this is reached from middleware as well as from views."""
    if not is_outage(error := sys.exception()):
        return defaults.server_error(request)
    explanation = str(error) if isinstance(error, Outage) else ""
    page = render_to_string("503.html", {"is_outage": True, "explanation": explanation})
    return HttpResponse(page, status=503, headers={"Retry-After": "2"})
