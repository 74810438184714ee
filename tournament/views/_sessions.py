"""Signing a game master in, so that each roll finds them again without the ORM."""

from django.contrib.auth import login
from django.contrib.auth.backends import BaseBackend
from django.contrib.auth.models import User
from django.http import HttpRequest

from tournament.models import _direct


class DirectBackend(BaseBackend):
    """Django's own still checks passwords, and finds the users of sessions that name it."""

    def get_user(self, user_id: int) -> User | None:
        user = _direct.user(user_id)
        return user if user and user.is_active else None


DIRECT = f"{__name__}.DirectBackend"


def start_session(request: HttpRequest, user: User) -> None:
    login(request, user, backend=DIRECT)
