"""Runs Django on a pool of threads for each kind of request, so a crowd cannot starve the table."""

import re
from functools import partial
from wsgiref.types import WSGIApplication

from a2wsgi import WSGIMiddleware
from a2wsgi.asgi_typing import Receive, Scope, Send
from django.core.handlers.wsgi import WSGIHandler

from tournament._stack import with_room
from tournament.live import replies
from tournament.live._press import Press
from tournament.live.routes import Route, route_of


class Pool:
    def __init__(self, site: WSGIApplication, *, threads: int, queue: int) -> None:
        self._room = threads + queue
        self._site = WSGIMiddleware(partial(with_room, site), workers=threads)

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
    def __init__(self, site: WSGIHandler, *, with_presses: bool = False) -> None:
        self._presses = {door: Press() for door in ("gm", "spectator") if with_presses}
        self._exports = Pool(self._presses.get("spectator", site), threads=1, queue=16)
        self._own_exports = Pool(self._presses.get("gm", site), threads=1, queue=64)
        self._results = Pool(site, threads=1, queue=64)
        self._passwords = Pool(site, threads=1, queue=32)
        self._discord = Pool(site, threads=1, queue=16)
        self._files = Pool(site, threads=1, queue=2000)
        self._onlookers = Pool(site, threads=2, queue=500)
        self._table = Pool(site, threads=6, queue=500)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        route = route_of(scope["path"])
        await self._pool_for(route)(scope, receive, send)
        if route.name == "share" and (press := self._presses.get(route.door)):
            press.warm_up()

    def _pool_for(self, route: Route) -> Pool:
        match route.door, route.name:
            # Anyone with a link can have these made, and they take up to seconds each.
            case "spectator" | "player", "export" | "preview" | "unfurl":
                return self._exports
            case "gm", "export" | "preview":
                return self._own_exports
            # Programs ask for it after every roll.
            case _, "results":
                return self._results
            # Hashing a password is slow on purpose.
            case "", "signed-out" | "sign-up" | "join" | "reset-password" | "change-password":
                return self._passwords
            # It waits for Discord, which may be slow to answer.
            case "gm", "discord-connect":
                return self._discord
            case "", "" | "arms":
                return self._files
            case ("spectator", _) | ("", "quick-joust" | "quick-joust-ride" | "rules"):
                return self._onlookers
        return self._table


class Lane(Pool):
    """Kept for programs written against 0.1, which chose a pool by its `paths`."""

    def __init__(self, site: WSGIHandler, paths: str, *, threads: int, queue: int) -> None:
        super().__init__(site, threads=threads, queue=queue)
        self.paths = re.compile(paths)
