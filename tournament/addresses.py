"""The addresses at which this machine can be reached."""

import re
from contextlib import suppress
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import ifaddr

from jousting.refusal import Refusal, quoted
from tournament import folders

LOOPBACK = ("localhost", "127.0.0.1", "[::1]")
USUAL_PORTS = {"http": 80, "https": 443}
# Linux and macOS give an adapter a short name, and Windows gives its maker's description.
VIRTUAL_ADAPTERS = re.compile(
    r"^(br-|bridge|cni|feth|ham|ipsec|ppp|proton|tap|tun|utun|veth|vmenet|vnic|wg|zt)"
    r"|(vir|lxc|lxd|incus)br|docker|podman|vbox|vmnet|virtual|hyper-v|loopback|bluetooth"
    r"|vpn|tunnel|wintun|tailscale|nordlynx|zerotier",
    re.IGNORECASE,
)
WIRELESS_ADAPTERS = re.compile(r"^wl|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)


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
    """This machine's IPv4 addresses, the likeliest to reach the table's phones first."""
    adapters = adapters_by_address()
    return sorted(adapters, key=lambda address: _unlikeliness(address, adapters[address]))


def adapters_by_address() -> dict[str, str]:
    """Read from the network adapters, so this works with no connection to anywhere."""
    return {
        str(address): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    }


def _unlikeliness(address: str, adapter: str) -> tuple[bool | str, ...]:
    return (
        bool(VIRTUAL_ADAPTERS.search(adapter)),
        # A laptop is seldom the router of a real network, and always of one that it made up.
        address.endswith(".1"),
        not IPv4Address(address).is_private,
        not WIRELESS_ADAPTERS.search(adapter),
        not address.startswith("192.168."),
        address,
    )


def former_address(current: list[str]) -> str:
    """The address that was last given out, if this machine no longer has it."""
    former = recall("lan-address")
    if current and current[0] != former:
        # It only serves a warning, which is not worth refusing a page for.
        with suppress(Refusal):
            remember("lan-address", current[0])
    return "" if former in current else former


def recall(name: str) -> str:
    """A note in the data folder. One that is missing or damaged is blank."""
    try:
        return (folders.data_folder() / name).read_text(encoding="ascii").strip("\0\n")
    except (OSError, UnicodeError):
        return ""


def remember(name: str, note: str) -> None:
    try:
        (folders.make_data_folder() / name).write_text(note, encoding="ascii")
    except OSError as error:
        raise Refusal(f"{folders.data_folder()} cannot be written: {error.strerror}.") from error
