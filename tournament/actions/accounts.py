"""Game masters' accounts, and the ways of signing in to them."""

from datetime import timedelta

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.models import User
from django.contrib.auth.tokens import default_token_generator
from django.db.models import Count, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.http import urlsafe_base64_encode

from jousting.refusal import Refusal, quoted
from tournament.models import SignInLink
from tournament.models.access import Attempt, digest, new_token

LOCAL_USERNAME = "game-master"

ATTEMPTS_COUNT_FOR = timedelta(minutes=15)
# A stranger's guesses run out long before they could lock the account's owner out.
MOST_ATTEMPTS = {"both": 5, "same_address": 20, "same_name": 100}


class Throttled(Refusal):
    pass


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


def redeem(token: str) -> User | None:
    """The link's user, the first time only."""
    links = SignInLink.objects.filter(digest=digest(token), expires__gt=timezone.now())
    link = links.select_related("user").first()
    # Of two requests racing for one link, only one deletes it.
    return link.user if link and links.delete()[0] else None


def make_reset_path(username: str) -> str:
    user = User.objects.filter(username__iexact=username).first()
    if user is None:
        raise Refusal(f"There is no account called {quoted(username)}.")
    who = urlsafe_base64_encode(str(user.pk).encode())
    return reverse("reset-password", args=[who, default_token_generator.make_token(user)])


def count_attempt(username: str, address: str) -> None:
    """Call before checking a password: tries made at the same moment then count each other."""
    Attempt.objects.filter(at__lt=timezone.now() - ATTEMPTS_COUNT_FOR).delete()
    attempt = Attempt.objects.create(name_digest=_name_digest(username), address=address)
    same_name, same_address = Q(name_digest=attempt.name_digest), Q(address=address)
    counts = Attempt.objects.filter(same_name | same_address).aggregate(
        both=Count("pk", filter=same_name & same_address),
        same_address=Count("pk", filter=same_address),
        same_name=Count("pk", filter=same_name),
    )
    if any(counts[key] > most for key, most in MOST_ATTEMPTS.items()):
        attempt.delete()
        raise Throttled("There have been too many tries. Wait a quarter of an hour.")


def forgive_attempts(username: str, address: str) -> None:
    Attempt.objects.filter(name_digest=_name_digest(username), address=address).delete()


def _name_digest(username: str) -> str:
    return salted_hmac("attempt", username.casefold(), algorithm="sha256").hexdigest()
