"""Caches spectators' pages: each is rendered and compressed once for each version."""

import asyncio
from collections.abc import Hashable
from dataclasses import dataclass
from math import inf
from urllib.parse import parse_qsl, urlencode

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, Scope, Send
from cachetools import TLRUCache

from tournament.live.bodies import Body
from tournament.live.replies import Reply, gather, header
from tournament.live.routes import route_of
from tournament.live.versions import Versions

SHARED = "Same-For-All-Spectators"
"""The header with which a view offers its answer for sharing, and for how long."""
THIS_VERSION = "this-version"
A_MOMENT = "a-moment"
SECONDS_KEPT = {THIS_VERSION: inf, A_MOMENT: 0.2}

READ_BY_PAGES = frozenset({"follow", "format", "full", "part", "round", "tree"})
"""A spectator's query loses any other name, such as those that chats add to a link."""

BYTES_KEPT = 24 * 1024 * 1024
BYTES_BESIDE_A_BODY = 16 * 1024
"""Generous, because the address that an answer is kept under can be long."""


class WithSharedAnswers:
    """Checks the link, then answers from memory if nothing has changed since the last asker."""

    def __init__(self, site: ASGIApp, versions: Versions) -> None:
        self.site = site
        self._versions = versions
        self._kept: TLRUCache[Hashable, Reply] = TLRUCache(
            BYTES_KEPT,
            ttu=lambda _, reply, now: now + _seconds_shared(reply),
            getsizeof=lambda reply: len(reply.body) + BYTES_BESIDE_A_BODY,
        )
        self._rendering: dict[Hashable, asyncio.Task[Reply]] = {}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        if reply := await self._answer(scope):
            await reply.send(send)
        else:
            await self.site(scope, receive, send)

    async def _answer(self, scope: HTTPScope) -> Reply | None:
        route = route_of(scope["path"])
        if route.door != "spectator" or scope["method"] != "GET":
            return None
        version = (await self._versions.of([route.key]) or {}).get(route.key)
        if version is None:
            return None
        # Django is told nothing that is not in the key, so nothing else can shape the answer.
        headers = [(b"host", header(scope, b"host"))]
        if b"gzip" in header(scope, b"accept-encoding"):
            headers += [(b"accept-encoding", b"gzip")]
        if header(scope, b"hx-trigger") == b"live":
            headers += [(b"hx-request", b"true"), (b"hx-trigger", b"live")]
        query = _without_unknown_names(scope["query_string"])
        key = version, scope["scheme"], scope["path"], query, *headers
        if kept := self._kept.get(key):
            return kept
        # After a roll every viewer asks at once: one renders, and the rest wait for that.
        if key in self._rendering:
            reply = await asyncio.shield(self._rendering[key])
            return reply if _seconds_shared(reply) else None
        told: HTTPScope = {**scope, "headers": headers, "query_string": query}
        self._rendering[key] = asyncio.create_task(self._render(key, told))
        return await asyncio.shield(self._rendering[key])

    async def _render(self, key: Hashable, scope: HTTPScope) -> Reply:
        try:
            reply = await gather(self.site, scope, Body().replay)
        finally:
            del self._rendering[key]
        if _seconds_shared(reply) and len(reply.body) < BYTES_KEPT // 3:
            self._kept[key] = reply
        return reply


def _without_unknown_names(query: bytes) -> bytes:
    given = parse_qsl(query.decode(errors="replace"), keep_blank_values=True)
    return urlencode([(name, value) for name, value in given if name in READ_BY_PAGES]).encode()


def _seconds_shared(reply: Reply) -> float:
    headers = dict(reply.headers)
    if reply.status != 200 or b"set-cookie" in headers:
        return 0
    return SECONDS_KEPT.get(headers.get(SHARED.lower().encode(), b"").decode(), 0)


@dataclass(frozen=True)
class Kept:
    """For programs written against 0.1. The cache now keeps the time itself."""

    reply: Reply
    until: float
