"""A small cache that threads can share."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

V = TypeVar("V")


class Recent(Generic[V]):
    """Keeps the values used last. Unlike Django's cache it hands back the object, unpickled."""

    def __init__(self, size: int, weigh: Callable[[V], int] = lambda _: 1) -> None:
        """`size` is the most that the values may weigh together."""
        self._room = size
        self._weigh = weigh
        self._values: OrderedDict[Hashable, V] = OrderedDict()
        self._lock = Lock()

    def get(self, key: Hashable) -> V | None:
        with self._lock:
            if key in self._values:
                self._values.move_to_end(key)
            return self._values.get(key)

    def put(self, key: Hashable, value: V) -> None:
        with self._lock:
            if key in self._values:
                self._room += self._weigh(self._values.pop(key))
            self._values[key] = value
            self._room -= self._weigh(value)
            while self._room < 0:
                self._room += self._weigh(self._values.popitem(last=False)[1])
