"""The address that is given to other devices."""

import pytest
from django.dispatch import Signal
from ifaddr import IP, Adapter

from tests.factories import TournamentFactory
from tests.tournament.views.visitors import game_master, spectator, text
from tournament import addresses
from tournament.live import lan

pytestmark = pytest.mark.django_db


def test_a_links_picture_is_at_the_public_address_whatever_host_was_asked(settings):
    settings.PUBLIC_URL = "https://lists.tunnel.example"
    visitor = spectator(TournamentFactory())
    assert f'content="{settings.PUBLIC_URL}{visitor.url("unfurl")}' in visitor.read("bracket")


@pytest.fixture
def laptop(settings, monkeypatch, tmp_path):
    """Gives a function that sets its adapters. Its server does as it is told."""
    settings.LAN, settings.FORMER_LAN_ADDRESS = False, ""
    settings.ALLOWED_HOSTS = [*settings.ALLOWED_HOSTS, "lists.tunnel.example"]
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path))

    def server(**_):
        pass

    def plug_in(adapters):
        found = [Adapter(name, name, [IP(ip, 24, name)]) for name, ip in adapters.items()]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: found)

    plug_in({"wlan0": "192.168.1.7", "eth0": "10.0.0.7"})
    lan.switching.connect(server)
    yield plug_in
    lan.switching.disconnect(server)


@pytest.fixture
def gm(laptop):
    visitor = game_master(TournamentFactory(players=["Ann"]))
    visitor.client.defaults["HTTP_HOST"] = "localhost:8458"
    return visitor


def press(gm, path="/lan/", **fields):
    return text(gm.client.post(path, {"next": gm.url("share"), **fields}, follow=True))


@pytest.mark.parametrize(
    ("real", "others"),
    [
        (
            {"Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.23"},
            {
                "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
                "VMware Virtual Ethernet Adapter for VMnet8": "192.168.10.1",
                "Hyper-V Virtual Ethernet Adapter": "192.168.0.17",
                "TAP-Windows Adapter V9": "192.168.0.6",
                "WireGuard Tunnel": "192.168.2.2",
                "Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1",
                "Fortinet SSL VPN Virtual Ethernet Adapter": "10.0.0.2",
                "Realtek PCIe GbE Family Controller": "192.168.0.9",
                "Software Loopback Interface 1": "127.0.0.1",
            },
        ),
        (
            {"Realtek PCIe GbE Family Controller": "172.20.10.3"},
            {"Tailscale Tunnel": "100.64.0.2", "PANGP Virtual Ethernet Adapter": "10.1.1.2"},
        ),
        (
            {"en0": "172.20.10.3"},
            {"bridge100": "192.168.64.1", "utun4": "10.8.0.2", "ipsec0": "10.2.0.2"},
        ),
        (
            {"enp3s0": "198.51.100.4"},
            {
                "docker0": "172.17.0.1",
                "br-5f2a": "192.168.16.1",
                "wg0": "10.0.0.2",
                "zt7nn": "192.168.191.2",
                "of-no-known-make": "192.168.3.1",
                "eth1": "169.254.3.4",
            },
        ),
    ],
)
def test_the_tables_network_comes_before_all_others(laptop, real, others):
    laptop(others | real)
    assert addresses.lan_addresses()[0] in real.values()


def test_phones_are_let_in_and_shut_out_from_share(gm):
    assert "Let phones in" in gm.read("share")
    share = press(gm, phones="in")
    assert lan.is_remembered()
    for words in "//192.168.1.7:8458/t/", "firewall", "Guest Wi-Fi", "10.0.0.7", "Shut phones out":
        assert words in share
    assert "Let phones in" in press(gm, phones="out")
    assert not lan.is_remembered()


def test_the_page_for_the_game_masters_phone_comes_back_with_its_code(gm):
    assert "Let phones in" in text(gm.client.post("/phone/"))
    answer = gm.client.post("/lan/", {"next": "/phone/", "phones": "in"})
    assert (answer.status_code, answer.url) == (307, "/phone/")
    assert "//192.168.1.7:8458/sign-in/" in text(gm.client.post("/phone/"))


def test_the_button_never_leads_to_another_site(gm):
    assert gm.client.post("/lan/", {"next": "//elsewhere.example/"}).url == "/"


def test_another_address_can_be_chosen_for_as_long_as_the_laptop_has_it(gm, laptop):
    press(gm, phones="in")
    assert "//10.0.0.7:8458/t/" in press(gm, "/lan/address/", address="10.0.0.7")
    assert "//10.0.0.7:8458/p/" in gm.read("players")
    assert "no longer has that address" in press(gm, "/lan/address/", address="elsewhere.example")

    laptop({})
    assert "on no network" in gm.read("share")
    laptop({"wlan0": "192.168.4.4"})
    for _ in range(2):
        assert "//192.168.4.4:8458/t/" in gm.read("share")
        assert "changed</strong> from 10.0.0.7" in gm.read("share")


def test_shutting_phones_out_forgets_the_chosen_address(gm):
    press(gm, phones="in")
    press(gm, "/lan/address/", address="10.0.0.7")
    press(gm, phones="out")
    assert "//192.168.1.7:8458/t/" in press(gm, phones="in")


@pytest.mark.parametrize("name", ["lan-open", "lan-choice", "lan-address"])
@pytest.mark.parametrize("damage", [b"\xff\xfe", b"\0\0\0"])
def test_a_damaged_note_is_no_note(gm, tmp_path, name, damage):
    (tmp_path / name).write_bytes(damage)
    assert not lan.is_remembered()
    share = press(gm, phones="in")
    assert ("//192.168.1.7:8458/t/" in share, "has changed" in share) == (True, False)


@pytest.mark.parametrize(
    ("hosted", "sender"),
    [
        (True, {}),
        (False, {"HTTP_HOST": "lists.tunnel.example"}),
        (False, {"REMOTE_ADDR": "192.168.1.30"}),
    ],
)
def test_only_the_game_master_at_the_laptop_has_the_switch(gm, settings, hosted, sender):
    settings.HOSTED = hosted
    gm.client.defaults |= sender
    assert 'action="/lan/"' not in gm.read("share")
    for path in "/lan/", "/lan/address/":
        assert gm.client.post(path, {"phones": "in"}).status_code == 403
    assert not settings.LAN


def test_sitting_at_the_laptop_is_not_enough(gm, settings):
    gm.client.logout()
    assert "You are not signed in" in press(gm, phones="in")
    assert not settings.LAN


def test_a_server_that_cannot_switch_says_so(gm, settings, monkeypatch):
    monkeypatch.setattr(lan, "switching", Signal())
    assert "Start the site with the tiltyard command" in press(gm, phones="in")
    assert (settings.LAN, lan.is_remembered()) == (False, False)


def test_a_hosted_site_ignores_what_a_laptop_remembered(gm, settings):
    press(gm, phones="in")
    settings.HOSTED = True
    assert not lan.is_remembered()
