"""Puts the layers in front of Django together, and runs them on uvicorn."""

import asyncio
import gc
import signal
import socket
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn
from django.core.handlers.wsgi import WSGIHandler

from tournament.live.bodies import WithWholeBodies
from tournament.live.lan import allow_host, switching
from tournament.live.lanes import Lanes
from tournament.live.listener import THIS_MACHINE, Listener, listen
from tournament.live.sharing import WithSharedAnswers
from tournament.live.stream import MOST_STREAMS, WithStreams
from tournament.live.versions import Versions
from tournament.live.watcher import Watcher

FILES_A_STREAM = 3
"""Its own socket, another for its page's requests, and some to spare for the table."""
WINDOWS_RESETS = (64, 10054)
"""ERROR_NETNAME_DELETED and WSAECONNRESET: a phone has gone away, which is no news."""


def in_front_of(site: WSGIHandler, *, with_presses: bool = False) -> WithStreams:
    """With presses, exports are made by a site of their own, and not by this one."""
    versions, lanes = Versions(), Lanes(site, with_presses=with_presses)
    return WithStreams(WithSharedAnswers(WithWholeBodies(lanes), versions), Watcher(versions))


class Server(uvicorn.Server):
    def __init__(self, on_ready: Callable[[], None]) -> None:
        self.application = in_front_of(WSGIHandler(), with_presses=True)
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
        await super().startup([])
        self._loop = asyncio.get_running_loop()
        self._loop.set_exception_handler(_log_unless_reset)
        sockets = sockets or [listen(self.config.port, lan=False)]
        self._listeners = [Listener(each, self._speak_http) for each in sockets]
        switching.connect(self._on_switching)
        self.on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        switching.disconnect(self._on_switching)
        for listener in self._listeners:
            await listener.close()
        # uvicorn waits for open responses, and a stream would never finish by itself.
        self.application.watcher.end_all()
        await super().shutdown(sockets)

    async def _speak_http(self, connection: socket.socket) -> None:
        # The machine may have joined another network since the server started.
        allow_host(connection.getsockname()[0])
        shared = {"config": self.config, "server_state": self.server_state, "app_state": {}}
        protocol = partial(self.config.http_protocol_class, **shared)
        await self._loop.connect_accepted_socket(protocol, connection)

    def _on_switching(self, lan: bool, **_: object) -> None:
        """Called on a request's thread."""
        asyncio.run_coroutine_threadsafe(self._switch(lan), self._loop).result()

    async def _switch(self, lan: bool) -> None:
        for listener in self._listeners:
            await listener.move(lan=lan)
        for connection in [] if lan else list(self.server_state.connections):
            if connection.transport.get_extra_info("sockname")[0] != THIS_MACHINE:
                connection.transport.abort()


def serve(listener: socket.socket, on_ready: Callable[[], None]) -> None:
    # A roll gives up the interpreter at every query. By default it would wait 5 ms each time to get
    # it back from a thread that is making an export. Windows waits in whole milliseconds, so less
    # would be none there, and every waiting thread would spin.
    sys.setswitchinterval(0.001 if sys.platform == "win32" else 0.0005)
    # uvicorn answers Ctrl-C while it runs, and then passes it on. Another, while Python is
    # tidying up, should end the process and not print a traceback.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    server = Server(on_ready)
    # What is loaded by now stays for good. Searching it for garbage would hold up a roll.
    gc.freeze()
    gc.set_threshold(10_000)
    server.run([listener])
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _log_unless_reset(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    if getattr(context.get("exception"), "winerror", None) not in WINDOWS_RESETS:
        loop.default_exception_handler(context)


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
