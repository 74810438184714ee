"""Receives a request's whole body before Django sees it, so a slow sender holds no thread."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from a2wsgi.asgi_typing import ASGIApp, HTTPScope, Receive, ReceiveEvent, Scope, Send
from django.urls import reverse

from tournament.archive.envelope import LARGEST_ARCHIVE
from tournament.live import replies
from tournament.live.replies import Reply, header
from tournament.live.routes import route_of

MB = 1024 * 1024
LARGEST_FORM = MB
UPLOADS = {"restore-archive", "import", "import-earlier", "import-confirm"}
LONGEST_WAIT_SECONDS = 300
MOST_BYTES_HELD = 160 * MB
"""For those who are signed in, together."""
MOST_STRANGERS_BYTES_HELD = 32 * MB
"""Counted apart, so that no stranger can use up a game master's room."""
ALWAYS_ROOM_FOR = 16 * 1024
"""Uploads cannot crowd out a roll."""


class NotReceived(Exception):
    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class SenderGone(Exception):
    """Half a form must not be acted on."""


@dataclass
class Body:
    parts: deque[bytes] = field(default_factory=deque)
    size: int = 0

    async def replay(self) -> ReceiveEvent:
        part = self.parts.popleft() if self.parts else b""
        return {"type": "http.request", "body": part, "more_body": bool(self.parts)}


@dataclass
class _Room:
    bytes_left: int


class WithWholeBodies:
    def __init__(self, site: ASGIApp) -> None:
        self.site = site
        self._game_masters = _Room(MOST_BYTES_HELD)
        self._strangers = _Room(MOST_STRANGERS_BYTES_HELD)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        largest = LARGEST_ARCHIVE if route_of(scope["path"]).name in UPLOADS else LARGEST_FORM
        body, room = Body(), self._strangers
        try:
            stated = int(header(scope, b"content-length") or 0)
            _check_size(stated, largest)
            if stated > ALWAYS_ROOM_FOR or header(scope, b"transfer-encoding"):
                if await self._is_signed_in(scope):
                    room = self._game_masters
                elif largest > LARGEST_FORM:
                    raise NotReceived(replies.not_signed_in())
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await _fill(body, receive, largest, room)
        except SenderGone:
            pass
        except TimeoutError:
            await replies.refused(408, "It took too long to arrive.").send(send)
        except NotReceived as refusal:
            await refusal.reply.send(send)
        else:
            await self.site(scope, body.replay, send)
        finally:
            room.bytes_left += body.size

    async def _is_signed_in(self, scope: HTTPScope) -> bool:
        """Django is asked for a page that needs an account, with the sender's cookies."""
        headers = [each for each in scope["headers"] if each[0] in (b"host", b"cookie")]
        asking = scope.copy()
        asking.update({"method": "HEAD", "path": reverse("restore-archive"), "headers": headers})
        reply = await replies.gather(self.site, asking, Body().replay)
        if reply.status >= 500:
            raise NotReceived(reply)
        return reply.status == 200


async def _fill(body: Body, receive: Receive, largest: int, room: _Room) -> None:
    while (event := await receive())["type"] == "http.request":
        body.parts.append(part := event.get("body", b""))
        body.size += len(part)
        room.bytes_left -= len(part)
        _check_size(body.size, largest)
        if body.size > ALWAYS_ROOM_FOR and room.bytes_left < 0:
            raise NotReceived(replies.busy())
        if not event.get("more_body"):
            return
    raise SenderGone


def _check_size(size: int, largest: int) -> None:
    # A file at the limit comes wrapped in the rest of its form.
    if size > largest + ALWAYS_ROOM_FOR:
        why = f"It is too large: the limit here is {largest // MB} MB."
        raise NotReceived(replies.refused(413, why))
