"""Who is trying a password, and whether they may try again."""

from collections.abc import Callable
from functools import wraps
from ipaddress import IPv6Address, IPv6Network
from typing import Any
from unicodedata import normalize

from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import render

from tournament.actions import attempts

AnyView = Callable[..., HttpResponseBase]


def throttled(view: AnyView) -> AnyView:
    """For a view that checks or hashes a password on every post."""

    @wraps(view)
    def counted(request: HttpRequest, **kwargs: Any) -> HttpResponseBase:
        if request.method == "POST":
            try:
                attempts.count_attempt(*_who_is_trying(request))
            except attempts.Throttled as refusal:
                return render(request, "accounts/throttled.html", {"why": refusal}, status=429)
        return view(request, **kwargs)

    return counted


def forgive(request: HttpRequest) -> None:
    """For when the password was right."""
    attempts.forgive_attempts(*_who_is_trying(request))


def _who_is_trying(request: HttpRequest) -> tuple[str, str]:
    # As the form will read it, so that no other spelling gets tries of its own.
    typed = normalize("NFKC", request.POST.get("username", "").strip()[:150])
    name = request.user.get_username() or typed
    return name, _network_of(request.META.get("REMOTE_ADDR", ""))


def _network_of(address: str) -> str:
    """One IPv6 customer has a whole /64 to send from."""
    try:
        parsed = IPv6Address(address)
    except ValueError:
        return address[:64]
    return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
