"""Tells the layers in front of Django which of its URLs a request is for."""

from functools import lru_cache
from typing import NamedTuple

from django.urls import Resolver404, resolve


class Route(NamedTuple):
    """Blank for a static file, and for an address that leads nowhere."""

    door: str = ""
    name: str = ""
    key: str = ""


@lru_cache(maxsize=256)
def route_of(path: str) -> Route:
    """Remembered, because after a roll every viewer asks for the same few addresses."""
    try:
        match = resolve(path)
    except Resolver404:
        return Route()
    return Route(match.namespace, match.url_name or "", str(match.kwargs.get("key", "")))
