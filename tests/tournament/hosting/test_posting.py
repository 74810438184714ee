"""Real servers in front of the stand-in for Discord."""

import subprocess
import sys
import time

import pytest

from tests.discord import ADDRESS, TOKEN, Discord
from tests.servers import Server
from tests.tournament.hosting.visitors import PATIENCE, proclaim, sign_in

pytestmark = pytest.mark.slow


def until(is_so):
    deadline = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_messages_go_once_and_in_order_through_an_outage_a_restart_and_two_processes(
    server_on_each_database,
):
    first = server_on_each_database
    with Discord(limit=(3, 0.3)) as discord:
        first.environment["TILTYARD_DISCORD_API"] = discord.api
        second = Server(first.home)
        second.environment = first.environment
        table = proclaim(sign_in(first.start()), knights=16, days=1)
        table.game_master.submit(table.page("share/").form("/connect/"), address=ADDRESS)
        discord.is_offline = True
        for _ in range(4):
            table.ride()
        until(lambda: "cannot be reached" in table.page("share/").text)
        first.stop()
        discord.is_offline = False
        try:
            servers = first.start(), second.start()
            for number in range(11):
                table.game_master = table.game_master.on(servers[number % 2])
                table.ride()
            until(lambda: "Nothing is waiting" in table.page("share/").text)
        finally:
            second.stop()
    assert discord.texts[1].startswith("## The draw is made")
    told = [text.partition(":")[0] for text in discord.texts[2:17]]
    assert told == [f"**Bout {number}" for number in range(1, 16)]
    assert [*discord.messages.values()][-1].files[0].startswith(b"\x89PNG")
    assert TOKEN not in first.log.read_text()
    assert "Traceback" not in first.log.read_text()


def test_starting_does_not_import_httpx(server):
    script = "import sys, tournament.asgi, tournament.urls; sys.exit('httpx' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], env=server.environment).returncode == 0
