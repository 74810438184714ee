"""Caches spectators' pages: each is rendered and compressed once for each version."""

import asyncio
import gzip
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from time import monotonic

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Scope, Send
from cachetools import LRUCache

from tournament.live.replies import Reply, gather, header
from tournament.live.routes import route_of
from tournament.live.versions import Versions

SHARED = "Same-For-All-Spectators"
"""The header with which a view offers its answer for sharing, and for how long."""
THIS_VERSION = "this-version"
A_MOMENT = "a-moment"
SECONDS_KEPT = {THIS_VERSION: inf, A_MOMENT: 0.2}

BYTES_KEPT = 24 * 1024 * 1024
BYTES_BESIDE_A_BODY = 16 * 1024
"""Generous, because the address that an answer is kept under can be long."""


@dataclass(frozen=True)
class Kept:
    reply: Reply
    until: float


class WithSharedAnswers:
    """Checks the link, then answers from memory if nothing has changed since the last asker."""

    def __init__(self, site: ASGIApp, versions: Versions) -> None:
        self.site = site
        self._versions = versions
        self._kept = LRUCache[Hashable, Kept](
            BYTES_KEPT, lambda kept: len(kept.reply.body) + BYTES_BESIDE_A_BODY
        )
        self._rendering: dict[Hashable, asyncio.Task[Reply]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        key = await self._key(scope)
        reply = await self._answer(key, scope) if key else None
        if reply is None:
            await self.site(scope, receive, send)
        elif b"gzip" in header(scope, b"accept-encoding"):
            await reply.send(send)
        else:
            await _uncompressed(reply).send(send)

    async def _key(self, scope: HTTPScope) -> Hashable:
        """All that a spectator's page depends on, or None if this is not a request for one."""
        route = route_of(scope["path"])
        if route.door != "spectator" or scope["method"] != "GET":
            return None
        version = (await self._versions.of([route.key]) or {}).get(route.key)
        if version is None:
            return None
        address = scope["scheme"], header(scope, b"host"), scope["path"], scope["query_string"]
        return version, address, _is_live_refresh(scope)

    async def _answer(self, key: Hashable, scope: HTTPScope) -> Reply | None:
        if (kept := self._kept.get(key)) and monotonic() < kept.until:
            return kept.reply
        # After a roll every viewer asks at once: one renders, and the rest wait for that.
        if key in self._rendering:
            reply = await asyncio.shield(self._rendering[key])
            return reply if _seconds_shared(reply) else None
        self._rendering[key] = asyncio.create_task(self._render(key, scope))
        return await asyncio.shield(self._rendering[key])

    async def _render(self, key: Hashable, scope: HTTPScope) -> Reply:
        # Django is told nothing that is not in the key, so nothing else can shape the answer.
        headers = [(b"host", header(scope, b"host")), (b"accept-encoding", b"gzip")]
        if _is_live_refresh(scope):
            headers += [(b"hx-request", b"true"), (b"hx-trigger", b"live")]
        try:
            reply = await gather(self.site, {**scope, "headers": headers}, _no_body)
        finally:
            del self._rendering[key]
        if (seconds := _seconds_shared(reply)) and len(reply.body) < BYTES_KEPT // 3:
            self._kept[key] = Kept(reply, monotonic() + seconds)
        return reply


def _is_live_refresh(scope: HTTPScope) -> bool:
    return header(scope, b"hx-trigger") == b"live"


def _seconds_shared(reply: Reply) -> float:
    headers = dict(reply.headers)
    if reply.status != 200 or b"set-cookie" in headers:
        return 0
    return SECONDS_KEPT.get(headers.get(SHARED.lower().encode(), b"").decode(), 0)


async def _no_body() -> ReceiveEvent:
    return {"type": "http.request", "body": b"", "more_body": False}


def _uncompressed(reply: Reply) -> Reply:
    headers = dict(reply.headers)
    if not headers.pop(b"content-encoding", None):
        return reply
    body = gzip.decompress(reply.body)
    headers[b"content-length"] = str(len(body)).encode()
    return Reply(reply.status, list(headers.items()), body)
