"""The address to give to other devices, and the buttons that let them in."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import wraps

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.http.request import split_domain_port
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from jousting.refusal import Refusal
from tournament import addresses
from tournament.live import lan
from tournament.views.access import View, signed_in
from tournament.views.answers import see_other


@dataclass(frozen=True)
class Reach:
    origin: str
    only_this_machine: bool = False
    lacks_network: bool = False
    is_lan: bool = False
    former_address: str = ""
    needs_restart: bool = False
    """Never true. Kept for programs written against 0.1."""
    lets_phones_in: bool | None = None
    """None where the reader cannot switch it."""
    other_addresses: dict[str, str] = field(default_factory=dict)
    """With the names of their adapters."""


def reach(request: HttpRequest) -> Reach:
    lets_phones_in = settings.LAN if _may_switch(request) else None
    if settings.PUBLIC_URL:
        return Reach(settings.PUBLIC_URL, lets_phones_in=lets_phones_in)
    host, port = split_domain_port(request.get_host())
    as_asked = f"{request.scheme}://{request.get_host()}"
    if host not in addresses.LOOPBACK:
        return Reach(as_asked, is_lan=not request.is_secure())
    if not (found := lan.addresses_to_give()):
        return Reach(
            as_asked,
            only_this_machine=True,
            lacks_network=settings.LAN,
            lets_phones_in=lets_phones_in,
        )
    adapters = addresses.adapters_by_address()
    return Reach(
        f"http://{found[0]}:{port or 80}",
        is_lan=True,
        former_address=settings.FORMER_LAN_ADDRESS,
        lets_phones_in=lets_phones_in,
        other_addresses={address: adapters.get(address, "") for address in found[1:]},
    )


def is_from_this_machine(request: HttpRequest) -> bool:
    """No credential. A tunnel connects from loopback too, but names another host or sender."""
    host, _ = split_domain_port(request.get_host())
    return host in addresses.LOOPBACK and request.META.get("REMOTE_ADDR") in ("127.0.0.1", "::1")


def _may_switch(request: HttpRequest) -> bool:
    return not settings.HOSTED and is_from_this_machine(request)


def _laptop_button(act: Callable[[HttpRequest], str]) -> View:
    """For the game master at the laptop itself. It leads back, with what `act` has to say."""

    @require_POST
    @signed_in
    @wraps(act)
    def pressing(request: HttpRequest) -> HttpResponse:
        if not _may_switch(request):
            raise PermissionDenied("That can be done only at the laptop that runs Tiltyard.")
        try:
            messages.success(request, act(request))
        except Refusal as refusal:
            messages.error(request, str(refusal))
        back = request.POST.get("next", "")
        if back == reverse("phone"):
            # That page makes a sign-in link, so it answers only a POST.
            return HttpResponseRedirect(back, preserve_request=True)
        return see_other(back if url_has_allowed_host_and_scheme(back, None) else reverse("home"))

    return pressing


@_laptop_button
def switch_lan(request: HttpRequest) -> str:
    wanted = request.POST.get("phones") == "in"
    lan.switch(lan=wanted)
    return "Phones are let in, now and at every start." if wanted else "Phones are shut out."


@_laptop_button
def choose_address(request: HttpRequest) -> str:
    lan.choose(request.POST.get("address", ""))
    return "The links and codes now carry that address. Have the phone scan afresh."
