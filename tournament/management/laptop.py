"""Setting up a site that is not hosted: one game master, and the ways to reach the machine."""

from datetime import timedelta

from django.conf import settings

from tournament import addresses
from tournament.actions import accounts
from tournament.live.lan import allow

PRINTED_LINK_LASTS = timedelta(days=7)


def make_sign_in_link(port: int) -> str:
    path = accounts.make_sign_in_path(accounts.local_game_master(), PRINTED_LINK_LASTS)
    return f"http://127.0.0.1:{port}{path}"


def prepare(*, lan: bool) -> None:
    """Before serving, so that a folder that cannot be written is reported at once."""
    settings.SECRET_KEY = str(settings.SECRET_KEY)
    allow(lan=lan)


def allow_public_url(url: str) -> None:
    settings.PUBLIC_URL, host = addresses.read_public_url(url, given_as="--public-url")
    settings.ALLOWED_HOSTS.append(host)
    settings.CSRF_TRUSTED_ORIGINS.append(settings.PUBLIC_URL)
