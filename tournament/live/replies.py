"""HTTP responses held whole in memory, which the event loop can send without Django."""

from dataclasses import dataclass
from functools import cache

from a2wsgi.asgi_typing import ASGIApp, Receive, Scope, Send, SendEvent
from django.template.loader import render_to_string

from tournament.middleware import GUARDS


@dataclass(frozen=True)
class Reply:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})


async def gather(site: ASGIApp, scope: Scope, receive: Receive) -> Reply:
    events: list[SendEvent] = []

    async def collect(event: SendEvent) -> None:
        events.append(event)

    await site(scope, receive, collect)
    start = events[0]
    assert start["type"] == "http.response.start"
    body = b"".join(e.get("body", b"") for e in events if e["type"] == "http.response.body")
    return Reply(start["status"], list(start.get("headers", ())), body)


def header(scope: Scope, name: bytes) -> bytes:
    assert scope["type"] == "http"
    return next((value for key, value in scope["headers"] if key == name), b"")


@cache
def busy() -> Reply:
    return _page(503, render_to_string("503.html"), {"Retry-After": "2"})


@cache
def refused(status: int, why: str) -> Reply:
    return _page(status, render_to_string("400.html", {"why": why}), {})


@cache
def not_signed_in() -> Reply:
    why = "You are not signed in, so the file was not taken. Sign in and send it again."
    return _page(403, render_to_string("403.html", {"exception": why}), {})


def _page(status: int, html: str, extra: dict[str, str]) -> Reply:
    body = html.encode()
    headers = {
        "Content-Type": "text/html; charset=utf-8",
        "Content-Length": str(len(body)),
        "Referrer-Policy": "same-origin",
        **GUARDS,
        **extra,
    }
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    return Reply(status, encoded, body)
