"""Receives a request's whole body before Django sees it, so a slow sender holds no thread."""

import asyncio
from collections import deque
from dataclasses import dataclass, field

from a2wsgi.asgi_typing import ASGIApp, Receive, ReceiveEvent, Scope, Send

from tournament.archive.envelope import LARGEST_ARCHIVE
from tournament.live import replies
from tournament.live.replies import Reply, header
from tournament.live.routes import route_of

MB = 1024 * 1024
LARGEST_FORM = MB
UPLOADS = {"restore-archive", "import", "import-earlier", "import-confirm"}
LONGEST_WAIT_SECONDS = 300
MOST_BYTES_HELD = 3 * LARGEST_ARCHIVE
"""For all requests together."""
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


class WithWholeBodies:
    def __init__(self, site: ASGIApp) -> None:
        self.site = site
        self._bytes_held = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        assert scope["type"] == "http"
        largest = LARGEST_ARCHIVE if route_of(scope["path"]).name in UPLOADS else LARGEST_FORM
        body = Body()
        try:
            _check_size(int(header(scope, b"content-length") or 0), largest)
            async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                await self._fill(body, receive, largest)
        except SenderGone:
            pass
        except TimeoutError:
            await replies.refused(408, "It took too long to arrive.").send(send)
        except NotReceived as refusal:
            await refusal.reply.send(send)
        else:
            await self.site(scope, body.replay, send)
        finally:
            self._bytes_held -= body.size

    async def _fill(self, body: Body, receive: Receive, largest: int) -> None:
        while (event := await receive())["type"] == "http.request":
            body.parts.append(part := event.get("body", b""))
            body.size += len(part)
            self._bytes_held += len(part)
            _check_size(body.size, largest)
            if body.size > ALWAYS_ROOM_FOR and self._bytes_held > MOST_BYTES_HELD:
                raise NotReceived(replies.busy())
            if not event.get("more_body"):
                return
        raise SenderGone


def _check_size(size: int, largest: int) -> None:
    # A file at the limit comes wrapped in the rest of its form.
    if size > largest + ALWAYS_ROOM_FOR:
        why = f"It is too large: the limit here is {largest // MB} MB."
        raise NotReceived(replies.refused(413, why))
