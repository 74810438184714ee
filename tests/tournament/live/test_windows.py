"""What differs on Windows, against stand-ins that do as CPython's source for it does."""

import asyncio
import signal
import socket
import struct
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress
from http.client import HTTPConnection
from select import select
from unittest.mock import Mock

import pytest

from tournament.live import server as serving
from tournament.live.listener import listen

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these stand in for Windows")


class CompletionPort:
    """Goes under asyncio's real proactor loop. Its first accept meets a connection being reset."""

    def __init__(self):
        self.awaited, self.has_failed = [], False

    def set_loop(self, loop):
        self.loop = loop

    def accept(self, listener):
        def finish():
            connection, address = listener.accept()
            if self.has_failed:
                return connection, address
            self.has_failed = True
            connection.close()
            error = OSError(22, "The specified network name is no longer available")
            error.winerror = 64
            # IocpProactor.accept leaves a task behind, which reports it too.
            self.loop.call_exception_handler({"message": "Never retrieved", "exception": error})
            raise error

        return self._when_readable(listener, finish)

    def recv(self, connection, size):
        return self._when_readable(connection, lambda: connection.recv(size))

    def recv_into(self, connection, buffer):
        return self._when_readable(connection, lambda: connection.recv_into(buffer))

    def send(self, connection, data):
        sent = self.loop.create_future()
        sent.set_result(connection.send(data))
        return sent

    def select(self, timeout):
        self.awaited = [each for each in self.awaited if not each[1].done()]
        readable, _, _ = select([each[0] for each in self.awaited], [], [], timeout)
        for connection, future, finish in self.awaited:
            if connection in readable:
                try:
                    future.set_result(finish())
                except OSError as error:
                    future.set_exception(error)
        return []

    def close(self):
        pass

    def _when_readable(self, connection, finish):
        self.awaited.append((connection, future := self.loop.create_future(), finish))
        return future


class WindowsLoop(BaseProactorEventLoop):
    def __init__(self):
        super().__init__(CompletionPort())
        self.call_soon(self._loop_self_reading)


def run_as_on_windows(story):
    with asyncio.Runner(loop_factory=WindowsLoop) as runner:
        return runner.run(story)


def reset_a_connection(port):
    with socket.create_connection(("127.0.0.1", port)) as phone:
        phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))


def status_of_a_shield(port):
    connection = HTTPConnection("127.0.0.1", port, timeout=60)
    connection.request("GET", "/arms/azure-chevron-or.svg", headers={"Host": "localhost"})
    answer = connection.getresponse()
    answer.read()
    connection.close()
    return answer.status


def test_the_stand_in_shows_the_fault_in_asyncios_own_server():
    async def story(listening):
        loop = asyncio.get_running_loop()
        failed = asyncio.Event()
        loop.set_exception_handler(lambda _, context: "socket" in context and failed.set())
        await loop.create_server(asyncio.Protocol, sock=listening)
        reset_a_connection(listening.getsockname()[1])
        with suppress(TimeoutError):
            await asyncio.wait_for(failed.wait(), 20)
        return listening.fileno()

    with listen(0, lan=False) as listening:
        assert run_as_on_windows(story(listening)) == -1


def test_a_connection_reset_while_it_is_accepted_does_not_stop_the_site(caplog):
    async def story(listening):
        port, ready = listening.getsockname()[1], asyncio.Event()
        server = serving.Server(ready.set)
        running = asyncio.create_task(server.serve([listening]))
        await ready.wait()
        reset_a_connection(port)
        try:
            return await asyncio.to_thread(status_of_a_shield, port)
        finally:
            server.should_exit = True
            await running

    with listen(0, lan=False) as listening:
        assert run_as_on_windows(story(listening)) == 200
    assert caplog.text == ""


def test_a_thread_that_wants_the_interpreter_sleeps_instead_of_spinning(monkeypatch):
    def wait_as_condvar_h_does(seconds):
        milliseconds.append(int(seconds * 1e6) // 1000)

    milliseconds = []
    monkeypatch.setattr(serving, "Server", Mock())
    monkeypatch.setattr(serving, "signal", Mock(spec=signal))
    monkeypatch.setattr(
        serving, "sys", Mock(platform="win32", setswitchinterval=wait_as_condvar_h_does)
    )
    serving.serve(None, None)
    assert milliseconds == [1]


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="it moves the folder by XDG_DATA_HOME")
def test_the_data_folder_is_printed_where_it_really_is(server, tmp_path):
    """The Store's redirection shows, as a link does, only in what the folder resolves to."""
    (real := tmp_path / "LocalCache").mkdir()
    (tmp_path / "AppData").symlink_to(real)
    server.environment |= {"TILTYARD_HOME": "", "XDG_DATA_HOME": str(tmp_path / "AppData")}
    assert server.start().process.stdout.readline() == f"Data folder: {real / 'tiltyard'}\n"
