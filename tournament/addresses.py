"""The addresses at which this machine can be reached."""

from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from jousting.refusal import Refusal, quoted
from tournament import folders

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
USUAL_PORTS = {"http": 80, "https": 443}
VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "hyper-v")


def read_public_url(url: str, *, given_as: str) -> tuple[str, str]:
    """Its origin, as a browser would send it, and its host."""
    refusal = Refusal(f"Give {given_as} as https://host with no path, not {quoted(url)}.")
    try:
        parts = urlsplit(url)
        host, port = parts.hostname, parts.port
    except ValueError as error:
        raise refusal from error
    if parts.scheme not in USUAL_PORTS or not host or "*" in host or parts.path.strip("/"):
        raise refusal
    host = f"[{host}]" if ":" in host else host
    suffix = "" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{host}{suffix}", host


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to reach the table's phones first.

    They are read from the network adapters, so this works with no connection to anywhere.
    """
    found = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.casefold().startswith(VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                is_home_network = str(address).startswith("192.168.")
                found.append(
                    (is_virtual, not address.is_private, not is_home_network, str(address))
                )
    return [address for *_, address in sorted(found)]


def former_address(current: list[str]) -> str:
    """The address that the last start gave out, if this machine no longer has it."""
    record = folders.make_data_folder() / "lan-address"
    former = record.read_text(encoding="ascii") if record.exists() else ""
    if current:
        record.write_text(current[0], encoding="ascii")
    return "" if former in current else former
