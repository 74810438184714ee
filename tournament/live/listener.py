"""The listening socket, which can move between this machine and its networks while the site runs.

It accepts connections itself. On Windows, asyncio's own server closes the socket for good when one
connection is reset while being accepted: https://github.com/python/cpython/issues/93821
"""

import asyncio
import errno
import socket
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from jousting.refusal import Refusal

THIS_MACHINE = "127.0.0.1"
EVERY_NETWORK = "0.0.0.0"
PAUSE_SECONDS = 0.01
"""After a failure to accept, which repeats for as long as the process is out of files."""

Handler = Callable[[socket.socket], Coroutine[Any, Any, None]]


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listening = socket.create_server((_host(lan), port), backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                f"Port {port} is in use. Tiltyard may be running already; "
                "if not, choose another port with --port."
            ) from error
        raise Refusal(f"Port {port} cannot be used: {error.strerror}.") from error
    # asyncio does this only for sockets that it made. Without it, small answers wait 40 ms.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


class Listener:
    def __init__(self, listening: socket.socket, handle: Handler) -> None:
        self._handle = handle
        self._handling: set[asyncio.Task[None]] = set()
        self._open(listening)

    async def move(self, *, lan: bool) -> None:
        """Connections that are open stay open. If it is refused, it listens as it did."""
        host, port = self._socket.getsockname()
        if host == _host(lan):
            return
        # Linux will not have both sockets on one port, even for a moment.
        await self.close()
        try:
            self._open(listen(port, lan=lan))
        except Refusal:
            self._open(listen(port, lan=not lan))
            raise

    async def close(self) -> None:
        self._accepting.cancel()
        await asyncio.wait([self._accepting, *self._handling])
        # A worker that is just starting has a copy of the socket, which would keep the port.
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)
        self._socket.close()

    def _open(self, listening: socket.socket) -> None:
        listening.setblocking(False)
        self._socket = listening
        self._accepting = asyncio.create_task(self._accept())

    async def _accept(self) -> None:
        while True:
            try:
                connection, _ = await asyncio.get_running_loop().sock_accept(self._socket)
            except OSError:
                await asyncio.sleep(PAUSE_SECONDS)
            else:
                self._handling.add(task := asyncio.create_task(self._handle(connection)))
                task.add_done_callback(self._handling.discard)


def _host(lan: bool) -> str:
    return EVERY_NETWORK if lan else THIS_MACHINE
