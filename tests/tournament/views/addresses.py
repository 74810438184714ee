"""Every route there is, found from the URL configuration so that a new one is tried at once."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache

from django.db import connection, transaction
from django.test import RequestFactory
from django.urls import URLResolver, get_resolver, resolve, reverse

from tournament.exports import KINDS

USUAL_ARGUMENTS = {
    "kind": "markdown",
    "ruleset_key": "gurps",
    "code": "azure-chevron-or",
    "token": "made-up",
    "stage": 2,
}
SLOW_TO_DRAW = ("png", "pdf")


@dataclass(frozen=True)
class Route:
    door: str
    """Blank for an address outside any tournament."""
    name: str
    parameters: tuple[str, ...]

    def url(self, **known):
        values = {key: (USUAL_ARGUMENTS | known).get(key, 1) for key in self.parameters}
        return reverse(f"{self.door}:{self.name}".lstrip(":"), kwargs=values)


@cache
def routes(door=None):
    found = _walk(get_resolver().url_patterns, "", ())
    return [route for route in found if door in (None, route.door)]


def _walk(patterns, door, parameters):
    for each in patterns:
        own = (*parameters, *each.pattern.converters)
        if isinstance(each, URLResolver):
            yield from _walk(each.url_patterns, each.namespace or door, own)
        else:
            yield Route(door, each.name, own)


def pages(visitor, *, bouts=(1,), knights=(1,), kinds=("markdown",)):
    """What the visitor can ask to read, less the picture that links unfurl to."""
    return list(
        dict.fromkeys(
            route.url(key=visitor.key, bout=bout, knight=knight, kind=kind)
            for route in routes(visitor.door)
            if route.name != "unfurl" and allows(route.url(key=visitor.key), "GET")
            for bout in bouts
            for knight in knights
            for kind in kinds
        )
    )


def allows(url, method):
    response = resolve(url).func(RequestFactory().options(url))
    return method in response.headers["Allow"]


def quick_kinds():
    return [kind for kind in KINDS if kind not in SLOW_TO_DRAW]


@contextmanager
def taken_back():
    """Whatever is written inside is gone afterwards, so that one tournament serves many tries."""
    with transaction.atomic():
        yield
        # As a commit would have.
        connection.check_constraints()
        transaction.set_rollback(True)
