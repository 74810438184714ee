"""The error page that Django does not find by its template's name."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


def form_expired(request: HttpRequest, reason: str = "") -> HttpResponse:
    return render(request, "403.html", {"exception": EXPIRED}, status=403)


EXPIRED = (
    "That form has expired, or this browser is refusing cookies. Go back, reload and try again."
)
