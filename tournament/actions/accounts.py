"""The local game master's account, and the links that sign in to it."""

from datetime import timedelta

from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.urls import reverse
from django.utils import timezone

from tournament.models import SignInLink
from tournament.models.access import digest, new_token

LOCAL_USERNAME = "game-master"


def local_game_master() -> User:
    user, _ = User.objects.get_or_create(
        username=LOCAL_USERNAME, defaults={"password": make_password(None)}
    )
    return user


def make_sign_in_path(user: User, lasts: timedelta) -> str:
    now, token = timezone.now(), new_token()
    SignInLink.objects.filter(expires__lte=now).delete()
    SignInLink.objects.create(user=user, digest=digest(token), expires=now + lasts)
    return reverse("sign-in", args=[token])


def redeem(token: str) -> User | None:
    """The link's user, the first time only."""
    links = SignInLink.objects.filter(digest=digest(token), expires__gt=timezone.now())
    link = links.select_related("user").first()
    # Of two requests racing for one link, only one deletes it.
    return link.user if link and links.delete()[0] else None
