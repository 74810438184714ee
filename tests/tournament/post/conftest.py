import pytest

from tests.discord import Discord


@pytest.fixture
def discord(settings):
    with Discord() as stand_in:
        settings.DISCORD_API = stand_in.api
        yield stand_in


@pytest.fixture
def pictures(monkeypatch):
    """Typesetting takes most of a second, so only a few tests wait for it."""
    monkeypatch.setattr("tournament.exports.typesetting.png", lambda svg, *_: svg.encode())
