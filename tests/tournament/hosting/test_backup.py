import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from jousting.rulesets import RULESETS
from tests.servers import HOSTING_PAGE, Server
from tests.tournament.hosting.databases import new_postgres_database, query
from tests.tournament.hosting.visitors import proclaim, sign_in

pytestmark = pytest.mark.slow


def play_during(table, back_up):
    """Returns the results as they stood at each version."""
    table.ride()
    as_it_stood = {table.page().version: table.results()}
    with ThreadPoolExecutor() as elsewhere:
        backup = elsewhere.submit(back_up)
        while not backup.done() and table.next_bout():
            version = table.ride("pass").version
            as_it_stood[version] = table.results()
    backup.result()
    return as_it_stood


def test_a_backup_made_during_play_restores_whole(server, tmp_path):
    table = proclaim(sign_in(server.start()), knights=64, days=1)
    restored = Server(tmp_path / "restored")
    restored.home.mkdir()
    file = restored.home / "tiltyard.sqlite3"
    as_it_stood = play_during(table, lambda: server.run("backup", file).check_returncode())
    assert list(restored.home.iterdir()) == [file]
    assert sys.platform == "win32" or file.stat().st_mode & 0o077 == 0

    try:
        table.game_master = sign_in(restored.start())
        assert query(restored, "PRAGMA integrity_check") == [("ok",)]
        assert table.results() == as_it_stood[table.page().version]
        assert table.ride().status == 200
    finally:
        restored.stop()


def test_a_backup_that_cannot_be_made_says_why_and_harms_nothing(server, tmp_path):
    def refusal(target):
        refused = server.run("backup", target)
        assert (refused.returncode, len(refused.stderr.splitlines())) == (1, 1)
        return refused.stderr

    assert "nothing to back up" in refusal(tmp_path / "copy")
    assert not server.home.exists()
    server.start("--demo").stop()
    assert "is a folder" in refusal(tmp_path)
    assert "database's own file" in refusal(server.home / "tiltyard.sqlite3")
    assert "could not be written" in refusal(tmp_path / "no-such-folder" / "copy")
    assert query(server, "SELECT count(*) FROM tournament_tournament") == [(len(RULESETS),)]


def test_the_manuals_dump_of_postgres_during_play_restores_whole(server, postgres, tmp_path):
    def run_as_written(program):
        (line,) = re.findall(f"`({program} .+?)`", HOSTING_PAGE.read_text(encoding="utf-8"))
        subprocess.run(line, shell=True, check=True, cwd=tmp_path, env=server.environment)

    server.environment["DATABASE_URL"] = postgres
    table = proclaim(sign_in(server.start()), knights=64, days=1)
    assert "pg_dump" in server.run("backup", tmp_path / "FILE").stderr
    as_it_stood = play_during(table, lambda: run_as_written("pg_dump"))
    server.stop()

    with new_postgres_database() as server.environment["DATABASE_URL"]:
        run_as_written("pg_restore")
        server.start()
        assert table.results() == as_it_stood[table.page().version]
        assert table.ride().status == 200
        assert proclaim(table.game_master).path != table.path
    assert server.log.read_text() == ""
