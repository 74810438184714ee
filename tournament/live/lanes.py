"""Each kind of request has threads and a queue of its own, so a crowd cannot starve the table."""

import re

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import Receive, Scope, Send
from django.core.handlers.wsgi import WSGIHandler

from tournament.live import replies


class Lane:
    def __init__(self, site: WSGIHandler, paths: str, *, threads: int, queue: int) -> None:
        self.paths = re.compile(paths)
        self._room = threads + queue
        self._site = WSGIMiddleware(site, workers=threads)  # type: ignore[arg-type]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._room:
            await replies.busy().send(send)
            return
        self._room -= 1
        try:
            reply = await replies.gather(self._site, scope, receive)
        finally:
            self._room += 1
        # Sent only now, so that a stalled reader holds neither a thread nor a place.
        await reply.send(send)


class Lanes:
    def __init__(self, site: WSGIHandler) -> None:
        self._lanes = [
            # Files that anyone with a link can have made: up to seconds each.
            Lane(
                site, r"/[tp]/[^/]+/(export/|share/.|card\.png|results\.json)", threads=1, queue=16
            ),
            # Hashing a password is slow on purpose.
            Lane(site, r"/(sign-in/$|sign-up/|join/|reset/|password/)", threads=1, queue=32),
            Lane(site, r"/(static|arms)/", threads=1, queue=2000),
            Lane(site, r"/(t|quick-joust|rules)/", threads=2, queue=500),
            # The game masters and their players.
            Lane(site, r"", threads=6, queue=500),
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        lane = next(lane for lane in self._lanes if lane.paths.match(scope["path"]))
        await lane(scope, receive, send)
