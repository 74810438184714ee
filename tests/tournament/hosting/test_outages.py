"""The database goes away, or the disk fills, under the real program."""

import os
import sys
from pathlib import Path

import pytest

from tests.tournament.hosting.databases import administer, query
from tests.tournament.hosting.visitors import Visitor, proclaim, sign_in

pytestmark = pytest.mark.slow

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="limits a process's files")


def test_postgres_going_away_gets_a_plain_page_and_then_recovery(server, postgres):
    server.environment["DATABASE_URL"] = postgres
    table, spectator = proclaim(sign_in(server.start())), Visitor(server)
    name, bout, before = postgres.rpartition("/")[2], table.next_bout(), table.page().version
    with spectator.watch(table.spectators_path) as stream:
        spectator.get(table.spectators_path)
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        administer(
            f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = '{name}'"
        )
        for page in (
            table.game_master.post(bout, step="end"),
            table.page(),
            spectator.get(table.spectators_path),
            spectator.get("/healthz"),
        ):
            assert page.status == 503
            assert "The database is not answering" in page.text
        administer(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")

        assert table.page().version == before
        assert stream.wait_for(table.ride().version) == before + 1
    assert "Traceback" not in server.log.read_text()


def fill_the_disk(pid=0):
    """For one process, which can then write no file past its first page."""
    import resource

    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    return lambda: resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@pytest.fixture
def table(server):
    # Python would keep a bytecode file that the limit had cut short.
    server.environment["PYTHONDONTWRITEBYTECODE"] = "1"
    return proclaim(sign_in(server.start()))


@on_linux
def test_a_full_disk_gets_a_plain_page_and_then_recovery(server, table):
    bout, before = table.next_bout(), table.results()
    make_room = fill_the_disk(server.process.pid)
    refused = table.game_master.post(bout, step="end")
    assert refused.status == 503
    assert "the disk is full" in refused.text
    assert table.results() == before

    make_room()
    assert table.game_master.post(bout, step="end").status == 303
    assert len([bout for bout in table.results()["bouts"] if bout["ending"]]) == 1
    assert query(server, "PRAGMA integrity_check") == [("ok",)]


@on_linux
def test_a_full_disk_gets_one_line_from_each_command_and_spoils_no_file(server, table, tmp_path):
    folder, archive = tmp_path / "saved", table.page("export/archive/").body
    folder.mkdir()
    (file := folder / "last-week").write_bytes(archive)
    for command, complaint in [
        (["serve", "--no-browser", "--port=0"], "the disk is full"),
        (["play", "--ruleset=gurps", "--generate=4", "--save"], "the disk is full"),
        (["import", file], "the disk is full"),
        (["export", 1, "--as=archive", "--output", file], "cannot be written"),
        (["export", 1, "--as=archive", "--output", folder], "cannot be written"),
        (["backup", file], "could not be written"),
    ]:
        refused = server.run(*command, preexec_fn=fill_the_disk)
        (message,) = refused.stderr.splitlines()
        assert (refused.returncode, complaint in message) == (1, True), message
        assert {each: each.read_bytes() for each in folder.iterdir()} == {file: archive}
    assert query(server, "SELECT count(*) FROM tournament_tournament") == [(1,)]


@on_linux
@pytest.mark.parametrize("knights", [2, 64], ids=["within a buffer", "past it"])
def test_output_with_nowhere_to_go_ends_without_a_traceback(server, knights):
    play = "play", "--ruleset=gurps", f"--generate={knights}"
    with Path("/dev/full").open("w") as full:
        refused = server.run(*play, stdout=full)
    (message,) = refused.stderr.splitlines()
    assert (refused.returncode, "the disk is full" in message) == (1, True)

    reader, writer = os.pipe()
    os.close(reader)
    unread = server.run(*play, stdout=writer)
    os.close(writer)
    assert (unread.returncode, unread.stderr) == (1, "")
