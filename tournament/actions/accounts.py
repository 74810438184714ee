"""Game masters' accounts, and the ways of signing in to them."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone
from django.utils.http import urlsafe_base64_encode

from jousting.refusal import Refusal, quoted
from tournament.models import SignInLink
from tournament.models.access import digest, new_token

LOCAL_USERNAME = "game-master"


def require_hosted() -> None:
    if not settings.HOSTED:
        raise Refusal("Only a hosted site has accounts, and TILTYARD_HOSTED_URL is not set.")


def local_game_master() -> User:
    if settings.HOSTED:
        raise Refusal("A hosted site has no local game master. Sign in and do this on the site.")
    user, _ = User.objects.get_or_create(
        username=LOCAL_USERNAME, defaults={"password": make_password(None)}
    )
    return user


def make_sign_in_path(user: User, lasts: timedelta) -> str:
    now, token = timezone.now(), new_token()
    SignInLink.objects.filter(expires__lte=now).delete()
    SignInLink.objects.create(user=user, digest=digest(token), expires=now + lasts)
    return reverse("sign-in", args=[token])


def is_unspent(token: str) -> bool:
    return _unspent(token).exists()


def redeem(token: str) -> User | None:
    """The link's user, the first time only."""
    links = _unspent(token)
    link = links.select_related("user").first()
    # Of two requests racing for one link, only one deletes it.
    return link.user if link and links.delete()[0] else None


def _unspent(token: str) -> QuerySet[SignInLink]:
    return SignInLink.objects.filter(digest=digest(token), expires__gt=timezone.now())


class WithdrawSignInLinks:
    """Listed among the password validators, which Django tells of every change of password."""

    def validate(self, password: str, user: User | None = None) -> None:
        """Any password will do."""

    def get_help_text(self) -> str:
        return "Changing your password withdraws any sign-in link that you have not used."

    def password_changed(self, password: str, user: User | None = None) -> None:
        SignInLink.objects.filter(user=user).delete()


def make_reset_path(username: str) -> str:
    user = User.objects.filter(username__iexact=username).first()
    if user is None:
        raise Refusal(f"There is no account called {quoted(username)}.")
    who = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("reset-password", args=[who, default_token_generator.make_token(user)])
