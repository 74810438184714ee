"""The secrets in links."""

import secrets
from hashlib import sha256

from django.conf import settings
from django.db import models


def new_token() -> str:
    """128 random bits."""
    return secrets.token_urlsafe(16)


def digest(token: str) -> str:
    return sha256(token.encode()).hexdigest()


class SignInLink(models.Model):
    """Signs its user in once. Only a digest is kept, so a copy of the database signs nobody in."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    digest = models.CharField(max_length=64, unique=True)
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Sign-in link until {self.expires:%Y-%m-%d %H:%M}"
