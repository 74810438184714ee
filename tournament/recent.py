"""Kept for programs written against release 0.1. Tiltyard itself uses cachetools."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache

V = TypeVar("V")


class Recent(Generic[V]):
    def __init__(self, size: int, weigh: Callable[[V], int] = lambda _: 1) -> None:
        self._values, self._lock = LRUCache[Hashable, V](size, weigh), Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            return self._values.get(key)

    def put(self, key: Hashable, value: V) -> None:
        # A value that outweighs the whole cache is not kept.
        with self._lock, suppress(ValueError):
            self._values.pop(key, None)
            self._values[key] = value
