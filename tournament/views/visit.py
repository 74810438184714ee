"""One request to one tournament: who is asking, and how to answer them."""

from collections.abc import Mapping
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.conf import settings
from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, QueryDict
from django.middleware.csrf import get_token
from django.urls import reverse

from tournament.actions.journal import GAME_MASTER, Hand
from tournament.forms.base import whole_number
from tournament.models import Tournament
from tournament.reports.players import is_awaited
from tournament.reports.vantage import Audience, Vantage
from tournament.views.answers import render_page, see_other, stamp_of
from tournament.views.menu import Menu, menu

E = TypeVar("E", bound=StrEnum)


class Visit:
    def __init__(
        self,
        request: HttpRequest,
        tournament: Tournament,
        audience: Audience,
        door: str,
        key: str | int,
    ) -> None:
        """`door` is the URL namespace that the request came through, and `key` what opened it."""
        self.request = request
        self.tournament = tournament
        self.audience = audience
        self.door = door
        self.key = key
        self.is_pending = False
        """Set by the `pending` tag, while the page is rendered."""
        self._seen: tuple[int, Vantage] | None = None

    @property
    def vantage(self) -> Vantage:
        """Taken afresh once an action has raised the tournament's version."""
        if self._seen is None or self._seen[0] != self.tournament.version:
            vantage = Vantage(self.tournament, self.audience)
            self._seen = self.tournament.version, vantage
        return self._seen[1]

    @cached_property
    def menu(self) -> Menu:
        here = self.request.resolver_match.url_name if self.request.resolver_match else ""
        return menu(self.door, here or "", self.url, self.vantage)

    @cached_property
    def is_awaited(self) -> bool:
        """For templates, which are rendered after any action."""
        return is_awaited(self.vantage)

    @property
    def home(self) -> str:
        return self.url("mine" if self.audience.player else "bracket")

    @property
    def events(self) -> str:
        """Every door's pages listen at the spectators'."""
        return _address("spectator", "events", self.tournament.token)

    @property
    def origin(self) -> str:
        """A tunnel may rewrite the host that a request names."""
        return settings.PUBLIC_URL or f"{self.request.scheme}://{self.request.get_host()}"

    @property
    def hand(self) -> Hand:
        return Hand(self.tournament, self.audience.player or GAME_MASTER, stamp_of(self.request))

    @property
    def data(self) -> QueryDict | None:
        """For binding a form."""
        return self.request.POST if self.request.method == "POST" else None

    def number(self, name: str) -> int:
        """A number that one of our own buttons posts."""
        number = whole_number(self.request.POST.get(name, ""))
        if number is None:
            raise BadRequest(f"{name} must be a number.")
        return number

    def choice(self, name: str, choices: type[E]) -> E:
        try:
            return choices(self.request.POST.get(name, ""))
        except ValueError as error:
            raise BadRequest(f"{name} is not one of the choices.") from error

    def wish(self, name: str) -> int | None:
        """A number in the address that is only a preference, so nonsense is ignored."""
        return whole_number(self.request.GET.get(name, ""))

    def url(self, name: str, *args: object) -> str:
        return _address(self.door, name, self.key, *args)

    def render(self, template: str, context: Mapping[str, Any]) -> HttpResponse:
        shared: dict[str, object] = {"visit": self, "vantage": self.vantage}
        if self.audience.is_game_master:
            # Django's is lazy, which each of the desk's many forms would pay for.
            shared["csrf_token"] = get_token(self.request)
        return render_page(self.request, template, {**shared, **context})

    def go(self, name: str, *args: object) -> HttpResponse:
        return see_other(self.url(name, *args))

    def go_back(self) -> HttpResponse:
        """To the page that the request was made from, if it is one of this visitor's."""
        try:
            came_from = urlsplit(self.request.headers.get("Referer", ""))
        except ValueError:
            return see_other(self.home)
        if not came_from.path.startswith(self.home):
            return see_other(self.home)
        return see_other(came_from._replace(scheme="", netloc="").geturl())

    def say(self, message: str) -> None:
        messages.success(self.request, message)

    def warn(self, message: str) -> None:
        messages.warning(self.request, message)


@lru_cache(maxsize=8192)
def _address(door: str, name: str, *args: object) -> str:
    """Remembered, because a bracket links to the same hundred bouts after every roll."""
    return reverse(f"{door}:{name}", args=args)
