"""Running the site on uvicorn."""

import socket
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from tournament.asgi import application


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        super().__init__(
            uvicorn.Config(
                application,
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
        application.watcher.end_all()
        await super().shutdown(sockets)


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    with suppress(KeyboardInterrupt):
        Server(on_ready).run([listener])
