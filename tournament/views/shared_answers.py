"""Spectators all see the same thing, so each address is rendered and compressed once a version."""

import gzip
from collections.abc import Callable
from dataclasses import dataclass, field
from threading import Lock

from django.http import HttpResponse

from tournament.recent import Recent
from tournament.views.visit import Visit

LARGEST_KEPT = 512 * 1024


@dataclass
class Slot:
    lock: Lock = field(default_factory=Lock)
    headers: dict[str, str] | None = None
    compressed: bytes = b""


_slots: Recent[Slot] = Recent(size=128)


def answer(visit: Visit, render: Callable[[], HttpResponse]) -> HttpResponse:
    tournament, request = visit.tournament, visit.request
    key = tournament.token, tournament.version, request.build_absolute_uri()
    slot = _slots.get(key) or Slot()
    _slots.put(key, slot)
    # After a roll every viewer asks at once: one renders, and the rest wait for that.
    with slot.lock:
        if slot.headers is None:
            response = render()
            compressed = gzip.compress(response.content, compresslevel=6)
            if response.status_code != 200 or len(compressed) > LARGEST_KEPT:
                return response
            slot.headers, slot.compressed = (
                {**response.headers, "Vary": "Accept-Encoding"},
                compressed,
            )
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        return HttpResponse(slot.compressed, headers={**slot.headers, "Content-Encoding": "gzip"})
    return HttpResponse(gzip.decompress(slot.compressed), headers=slot.headers)
