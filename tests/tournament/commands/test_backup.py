from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.servers import Server
from tests.tournament.hosting.databases import query
from tests.tournament.hosting.visitors import proclaim, sign_in

pytestmark = pytest.mark.slow


def test_a_backup_made_during_play_restores_whole(server, tmp_path):
    table = proclaim(sign_in(server.start()), knights=64, days=1)
    restored = Server(tmp_path / "restored")
    restored.home.mkdir()
    table.ride()
    as_it_stood = {table.page().version: table.results()}
    with ThreadPoolExecutor() as elsewhere:
        backup = elsewhere.submit(server.run, "backup", restored.home / "tiltyard.sqlite3")
        while not backup.done() and table.next_bout():
            version = table.ride("pass").version
            as_it_stood[version] = table.results()
    assert backup.result().returncode == 0
    assert [file.name for file in restored.home.iterdir()] == ["tiltyard.sqlite3"]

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
    assert query(server, "SELECT count(*) FROM tournament_tournament") == [(2,)]
