"""One request to one tournament: who is asking, and how to answer them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from functools import cached_property, lru_cache
from hashlib import sha256
from typing import Any, TypeVar
from urllib.parse import urlsplit

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, QueryDict
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import content_disposition_header

from jousting.refusal import Refusal
from tournament.actions.journal import GAME_MASTER, Hand, Repeated
from tournament.forms.base import Form, whole_number
from tournament.models import Tournament
from tournament.reports.vantage import Audience, Vantage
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

    @property
    def home(self) -> str:
        return self.url("mine" if self.audience.player else "bracket")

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
        shared = {"visit": self, "vantage": self.vantage, "state": self.vantage.state}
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


@lru_cache(maxsize=8192)
def _address(door: str, name: str, *args: object) -> str:
    """Remembered, because a bracket links to the same hundred bouts after every roll."""
    return reverse(f"{door}:{name}", args=args)


def submitted(form: Form, act: Callable[[], object]) -> bool:
    """Act on a form that is valid. A refusal goes back on it, with all that was typed."""
    if not form.is_valid():
        return False
    try:
        act()
    except Repeated:
        pass
    except Refusal as refusal:
        form.refuse(refusal)
        return False
    return True


def render_page(request: HttpRequest, template: str, context: Mapping[str, Any]) -> HttpResponse:
    """A page in answer to a POST is a form with errors: success is a redirect."""
    if request.method != "POST":
        return render(request, template, context)
    response = render(request, template, context, status=422)
    response.headers["HX-Replace-Url"] = "false"
    return response


def accepted(page: HttpResponse, url: str) -> HttpResponse:
    """For the few posts whose success is answered with a page, which belongs at `url`."""
    page.status_code = 200
    page.headers["HX-Replace-Url"] = url
    return page


def attachment(name: str, content: bytes | str, media_type: str) -> HttpResponse:
    headers = {"Content-Disposition": content_disposition_header(as_attachment=True, filename=name)}
    return HttpResponse(content, content_type=media_type, headers=headers)


def see_other(url: str) -> HttpResponse:
    return HttpResponseRedirect(url, status=303)


def stamp_of(request: HttpRequest) -> str:
    """The same for both halves of a double click, and for nothing else.

    Django masks the CSRF token afresh for every page, so only the same form on the same showing of
    a page posts the same body.
    """
    if "csrfmiddlewaretoken" not in request.POST:
        return ""
    return sha256(repr((request.path, sorted(request.POST.lists()))).encode()).hexdigest()
