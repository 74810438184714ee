"""The address that is given to other devices."""

import pytest

from tests.factories import TournamentFactory
from tests.tournament.views.visitors import game_master, spectator, text
from tournament import addresses

pytestmark = pytest.mark.django_db


def test_a_links_picture_is_at_the_public_address_whatever_host_was_asked(settings):
    settings.PUBLIC_URL = "https://lists.tunnel.example"
    visitor = spectator(TournamentFactory())
    assert f'content="{settings.PUBLIC_URL}{visitor.url("unfurl")}' in visitor.read("bracket")


@pytest.mark.parametrize(
    ("lan", "found", "advice"),
    [(False, [], "--lan"), (True, [], "on no network"), (True, ["192.0.2.7"], "//192.0.2.7:")],
)
def test_share_says_how_phones_can_get_in(settings, monkeypatch, lan, found, advice):
    settings.LAN = lan
    monkeypatch.setattr(addresses, "lan_addresses", lambda: found)
    gm = game_master(TournamentFactory())
    assert advice in text(gm.client.get(gm.url("share"), headers={"Host": "localhost"}))
