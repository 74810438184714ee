"""The site in a process of its own, for exports: in a thread, they would slow every roll."""

from collections.abc import Iterable
from concurrent.futures import CancelledError, Future
from contextlib import closing
from functools import cache
from importlib import import_module
from io import BytesIO
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application

from tournament.herald.worker import Worker
from tournament.live import replies

SET_WHILE_SERVING = "ALLOWED_HOSTS", "PUBLIC_URL", "SECRET_KEY"

Answer = tuple[str, list[tuple[str, str]], bytes]


class Press:
    """A WSGI application for one thread."""

    def __init__(self) -> None:
        self._worker = Worker(most_waiting=2)
        self._warming: Future[None] | None = None

    def warm_up(self) -> None:
        """Starting takes a second, which can pass while somebody is choosing an export."""
        if self._warming is None or self._warming.done():
            self._warming = self._worker.offer(_start)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request = {name: value for name, value in environ.items() if isinstance(value, str)}
        current = {name: getattr(settings, name) for name in SET_WHILE_SERVING}
        job = self._worker.offer(_answer, request, environ["wsgi.input"].read(), current)
        assert job is not None
        try:
            status, headers, body = job.result()
        except CancelledError:
            reply = replies.busy()
            status, body = "503 Service Unavailable", reply.body
            headers = [(name.decode(), value.decode()) for name, value in reply.headers]
        start_response(status, headers)
        return [body]


@cache
def _site() -> WSGIHandler:
    return get_wsgi_application()


def _start() -> None:
    _site()
    import_module(settings.ROOT_URLCONF)


def _answer(request: dict[str, str], body: bytes, current: dict[str, object]) -> Answer:
    for name, value in current.items():
        setattr(settings, name, value)
    head: list[Any] = []

    def note_head(*given: Any) -> Any:
        head.extend(given)

    with closing(_site()({**request, "wsgi.input": BytesIO(body)}, note_head)) as response:
        return head[0], head[1], b"".join(response)
