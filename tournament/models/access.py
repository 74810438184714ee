"""Who gets in, and the secrets in links."""

import secrets
from hashlib import sha256

from django.conf import settings
from django.db import models
from django.utils import timezone


def new_token() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class TournamentKey(models.ForeignKey):
    """A foreign key whose raw value is `tournament_pk`, the name that release 0.1 gave it."""

    def get_attname(self) -> str:
        return f"{self.name}_pk"


class SignInLink(models.Model):
    """Signs its user in once. Only a digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link until {self.expires:%Y-%m-%d %H:%M}"


class Invitation(models.Model):
    """Lets one person make an account or, if it names a tournament, help to run that."""

    tournament = TournamentKey("Tournament", models.CASCADE, related_name="+", null=True)
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Invitation until {self.expires:%Y-%m-%d %H:%M}"


class CoGameMaster(models.Model):
    """May do all that the owner may, except delete the tournament or invite others."""

    tournament = TournamentKey("Tournament", models.CASCADE, related_name="co_game_masters")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint("tournament", "user", name="one_seat_a_user")]

    def __str__(self) -> str:
        return self.user.get_username()


class Attempt(models.Model):
    """A try at signing in or up. It is stored so that every process counts the same tries."""

    # A digest, because people type their passwords into the wrong box.
    name_digest = models.CharField(max_length=64, db_index=True)
    address = models.CharField(max_length=64, db_index=True)
    at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"Attempt from {self.address}"
