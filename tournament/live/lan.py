"""Whether a laptop lets its network's phones in, and which of its addresses it gives them.

Both are remembered in files and not in the database, so that restoring a backup opens nothing.
"""

import socket
from threading import Lock

from django.conf import settings
from django.dispatch import Signal

from jousting.refusal import Refusal
from tournament import addresses

switching = Signal()
"""Sent with `lan`. The server answers once it listens accordingly, or raises a `Refusal`."""

_one_at_a_time = Lock()


def is_remembered() -> bool:
    return not settings.HOSTED and bool(addresses.recall("lan-open"))


def switch(*, lan: bool) -> None:
    with _one_at_a_time:
        if not switching.send(None, lan=lan):
            raise Refusal("This server cannot do that. Start the site with the tiltyard command.")
        allow(lan=lan)
        addresses.remember("lan-open", "yes" if lan else "")
        # So that an address which was only tried is not given out for ever.
        addresses.remember("lan-choice", "")


def allow(*, lan: bool) -> None:
    """Tell Django how the server is listening."""
    settings.LAN = lan
    name = socket.gethostname().lower()
    for host in (*addresses_to_give(), name, f"{name}.local"):
        allow_host(host)


def allow_host(host: str) -> None:
    if settings.LAN and host not in settings.ALLOWED_HOSTS:
        settings.ALLOWED_HOSTS.append(host)


def addresses_to_give() -> list[str]:
    """The chosen one first, or else the likeliest. It notes when the last one given has gone."""
    if not settings.LAN:
        return []
    chosen = addresses.recall("lan-choice")
    found = sorted(addresses.lan_addresses(), key=lambda address: address != chosen)
    former = addresses.former_address(found) or settings.FORMER_LAN_ADDRESS
    settings.FORMER_LAN_ADDRESS = "" if former in found else former
    return found


def choose(address: str) -> None:
    if address not in addresses_to_give():
        raise Refusal("This computer no longer has that address.")
    addresses.remember("lan-choice", address)
