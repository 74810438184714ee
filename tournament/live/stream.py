"""Sends each viewer the tournament's version as server-sent events, without a thread for each."""

import asyncio
from contextlib import suppress

from a2wsgi.asgi_typing import ASGIApp, Receive, Scope, Send

from tournament.live import replies
from tournament.live.routes import route_of
from tournament.live.watcher import Viewer, Watcher

HEARTBEAT_SECONDS = 15
HEADERS = [
    (b"content-type", b"text/event-stream"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
MOST_STREAMS = 4000
"""In one process, and half as many for one tournament. A page that is refused one polls."""


def event(version: int) -> bytes:
    return f"retry: 1000\ndata: {version}\n\n".encode()


class WithStreams:
    """Answers the events address itself, and passes every other request on."""

    def __init__(self, site: ASGIApp, watcher: Watcher) -> None:
        self.site = site
        self.watcher = watcher
        self.most_streams = MOST_STREAMS

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        route = route_of(scope["path"])
        if route.name != "events" or scope["method"] != "GET":
            await self.site(scope, receive, send)
        elif not self._has_room(route.key):
            await replies.busy().send(send)
        else:
            with self.watcher.viewing(route.key) as viewer:
                leaving = asyncio.create_task(_end_on_disconnect(viewer, receive))
                try:
                    await _stream(viewer, send)
                finally:
                    leaving.cancel()

    def _has_room(self, token: str) -> bool:
        return (
            self.watcher.viewer_count < self.most_streams
            and self.watcher.viewers_of(token) < self.most_streams // 2
        )


async def _stream(viewer: Viewer, send: Send) -> None:
    await viewer.news.wait()
    status = 404 if viewer.is_ended else 200
    await send({"type": "http.response.start", "status": status, "headers": HEADERS})
    # The version is sent on connecting, so a woken phone catches up, and again as a heartbeat.
    while not viewer.is_ended and viewer.version is not None:
        viewer.news.clear()
        await send({"type": "http.response.body", "body": event(viewer.version), "more_body": True})
        with suppress(TimeoutError):
            async with asyncio.timeout(HEARTBEAT_SECONDS):
                await viewer.news.wait()
    await send({"type": "http.response.body", "body": b""})


async def _end_on_disconnect(viewer: Viewer, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    viewer.tell(None)
