"""Letting phones in, on the real server.

Linux routes all of 127/8 to itself, so 127.0.0.2 stands in for the laptop's address on a network.
"""

import socket
import sys
from http.client import HTTPConnection

import pytest

from tests.tournament.hosting.visitors import PATIENCE, Visitor, proclaim, sign_in

ON_THE_NETWORK = "127.0.0.2"

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")


class Phone(Visitor):
    def connect(self):
        return HTTPConnection(ON_THE_NETWORK, self.server.port, timeout=PATIENCE)


def gets_in(server):
    try:
        return Phone(server).get("/healthz").status == 200
    except ConnectionRefusedError:
        return False


def let_phones(table, where):
    return table.game_master.submit(table.page("share/").form("/lan/"), phones=where)


def test_phones_come_in_at_once_and_go_out_with_their_open_connections(server):
    table = proclaim(sign_in(server.start()), knights=4)
    with table.game_master.watch(table.spectators_path) as big_screen:
        assert not gets_in(server)
        for _ in range(2):
            assert "Shut phones out" in let_phones(table, "in").text
        idle = Phone(server).connect()
        idle.request("GET", table.spectators_path)
        assert idle.getresponse().read().count(b"Midsummer Lists")

        with Phone(server).watch(table.spectators_path) as stream:
            stream.next_version()
            assert "Let phones in" in let_phones(table, "out").text
            assert stream.next_version() is None
        assert idle.sock.recv(1) == b""
        idle.close()
        assert not gets_in(server)
        version = table.ride().version
        assert big_screen.wait_for(version) == version
    assert server.log.read_text() == ""


@pytest.mark.slow
def test_the_button_is_remembered_and_the_flag_is_not(server):
    table = proclaim(sign_in(server.start("--lan")), knights=2)
    assert gets_in(server)
    server.stop()
    assert not gets_in(server.start())
    let_phones(table, "in")
    server.stop()
    assert gets_in(server.start())
    let_phones(table, "out")
    server.stop()
    assert not gets_in(server.start())


@pytest.mark.slow
def test_a_port_that_is_taken_on_the_network_leaves_the_site_as_it_was(server):
    table = proclaim(sign_in(server.start()), knights=2)
    with socket.create_server((ON_THE_NETWORK, server.port)):
        share = let_phones(table, "in").text
    assert f"Port {server.port} is in use" in share
    assert "Let phones in" in share
    assert not gets_in(server)
