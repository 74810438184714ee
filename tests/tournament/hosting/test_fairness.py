"""Nobody's large work holds up another's roll."""

import os
import signal
import subprocess
import sys

import pytest

from tests.tournament.hosting.visitors import Visitor, proclaim, sign_in

pytestmark = pytest.mark.slow


def test_long_work_keeps_no_other_table_waiting_and_is_stored_once_or_not_at_all(
    server_on_each_database,
):
    server = server_on_each_database
    server.run("play", "--ruleset=gurps", "--generate=2", "--save").check_returncode()
    checks = "from tests.tournament.hosting.long_work import check_all; check_all()"
    finished = server.run("shell", "--verbosity=0", "--command", checks)
    assert finished.returncode == 0, finished.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="It finds a process by pgrep, and stops it.")
def test_while_an_export_is_stuck_the_table_plays_and_the_results_come(server):
    table = proclaim(sign_in(server.start()), knights=4)
    spectator, address = Visitor(server), f"{table.spectators_path}export/csv/"
    before = spectator.get(address).text
    children = ["pgrep", "--newest", "--parent", str(server.process.pid), "--full", "herald.worker"]
    (press,) = map(int, subprocess.check_output(children).split())
    os.kill(press, signal.SIGSTOP)
    try:
        stuck = spectator.connect()
        stuck.request("GET", f"{address}?part=day-1")
        assert table.ride().status == 200
        assert table.results()["bouts"]
        assert table.page("export/csv/").text != before
    finally:
        os.kill(press, signal.SIGKILL)
    assert stuck.getresponse().status == 503
    stuck.close()
    assert spectator.get(address).text == table.page("export/csv/").text
