"""Runs the site on uvicorn."""

import signal
import socket
import sys
from collections.abc import Callable

import uvicorn
from django.core.handlers.wsgi import WSGIHandler

from tournament.live.application import in_front_of
from tournament.live.stream import MOST_STREAMS

FILES_A_STREAM = 3
"""Its own socket, another for its page's requests, and some to spare for the table."""


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self.application = in_front_of(WSGIHandler())
        open_files = _allow_open_files(MOST_STREAMS * FILES_A_STREAM)
        self.application.most_streams = open_files // FILES_A_STREAM
        super().__init__(
            uvicorn.Config(
                self.application,
                lifespan="off",
                ws="none",
                # Addresses carry the links' secrets.
                access_log=False,
                log_config=None,
                timeout_graceful_shutdown=3,
            )
        )
        self.on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for open responses, and a stream would never finish by itself.
        self.application.watcher.end_all()
        await super().shutdown(sockets)


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # A roll gives up the interpreter at every query. By default it would wait 5 ms each time to get
    # it back from a thread that is making an export.
    sys.setswitchinterval(0.0005)
    # uvicorn answers Ctrl-C while it runs, and then passes it on. Another, while Python is
    # tidying up, should end the process and not print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Server(on_ready).run([listener])
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _allow_open_files(wanted: int) -> int:
    """Returns how many are allowed. macOS starts a program with 256, and Windows has no limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        while 0 <= soft < wanted:
            try:
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
                break
            except (ValueError, OSError):
                wanted = max(soft, wanted * 3 // 4)
    return wanted
