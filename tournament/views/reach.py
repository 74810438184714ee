"""The address to give to other devices."""

from dataclasses import dataclass

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from tournament import addresses


@dataclass(frozen=True)
class Reach:
    origin: str
    only_this_machine: bool = False
    lacks_network: bool = False
    is_lan: bool = False
    former_address: str = ""
    needs_restart: bool = False
    """This machine has joined another network since the server started."""


def reach(request: HttpRequest) -> Reach:
    if settings.PUBLIC_URL:
        return Reach(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    as_asked = f"{request.scheme}://{request.get_host()}"
    if host not in addresses.LOOPBACK:
        return Reach(as_asked, is_lan=not request.is_secure())
    found = addresses.lan_addresses() if settings.LAN else []
    if not found:
        return Reach(as_asked, only_this_machine=True, lacks_network=settings.LAN)
    return Reach(
        f"http://{found[0]}:{port or 80}",
        is_lan=True,
        former_address=settings.FORMER_LAN_ADDRESS,
        needs_restart=found[0] not in settings.ALLOWED_HOSTS,
    )
