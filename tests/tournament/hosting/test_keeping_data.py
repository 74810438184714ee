"""A damaged or deleted database is noticed, and never costs a good backup."""

import re
import shutil
import sqlite3
import sys
import time
from contextlib import closing

import pytest

from jousting.refusal import Refusal
from tests.herald import once_ready
from tests.tournament.hosting.visitors import proclaim, sign_in
from tournament.management import _backups as backups
from tournament.management._keeper import A_DAY, Keeper

PAGE = 4096


def zero_a_page(content):
    return content[:-PAGE] + bytes(PAGE)


def spoil_an_index(content):
    return content.replace(b"joust 1999", b"joust 2001", 1)


DAMAGE = [zero_a_page, lambda content: content[:PAGE], lambda _: b"", lambda _: b"junk" * PAGE]


@pytest.fixture
def file(tmp_path, monkeypatch):
    """A small database in the data folder."""
    monkeypatch.setenv("TILTYARD_HOME", str(home := tmp_path / "home"))
    home.mkdir()
    with closing(sqlite3.connect(home / "tiltyard.sqlite3")) as database, database:
        database.execute("CREATE TABLE tournament_tournament (name TEXT UNIQUE)")
        names = [[f"joust {number}"] for number in range(1000, 2000)]
        database.executemany("INSERT INTO tournament_tournament VALUES (?)", names)
    return home / "tiltyard.sqlite3"


def look(keeper, file):
    with closing(backups.open_existing(file)) as held:
        keeper.look(held)
    return sorted(file.parent.glob("backups/*"))


@pytest.mark.parametrize("damage", [*DAMAGE, spoil_an_index])
def test_a_damaged_database_replaces_no_backup(file, damage, tmp_path):
    (good := tmp_path / "good").write_bytes(b"last week")
    file.write_bytes(damage(file.read_bytes()))
    with closing(backups.open_existing(file)) as source, pytest.raises(sqlite3.Error) as raised:
        backups.copy(source, good)
    assert backups.is_damage(raised.value)
    assert (good.read_bytes(), list(tmp_path.glob("good?*"))) == (b"last week", [])


@pytest.mark.parametrize("damage", DAMAGE)
def test_damage_is_refused_on_start_naming_the_newest_backup_that_is_good(file, damage):
    (good,) = look(Keeper(file), file)
    shutil.copy(good, file.with_name("before-upgrade-20000101-000000.sqlite3"))
    for spoilt in file, good.with_name("tiltyard-29990101-000000.sqlite3"):
        spoilt.write_bytes(damage(good.read_bytes()))
    with pytest.raises(Refusal, match=f"is damaged.* newest good backup is {re.escape(str(good))}"):
        Keeper(file).refuse_if_damaged()


def test_damage_with_no_backup_is_only_reported(file, caplog):
    file.write_bytes(zero_a_page(file.read_bytes()))
    Keeper(file).refuse_if_damaged()
    assert re.search("is damaged.* no good backup", caplog.text)


def test_a_backup_is_made_on_start_and_then_once_a_day(file, monkeypatch):
    keeper, tomorrow = Keeper(file), time.time() + A_DAY + 60
    (first,) = look(keeper, file)
    first.unlink()
    assert look(keeper, file) == []
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    assert len(look(keeper, file)) == 1


def test_the_newest_backups_are_kept_and_the_last_of_each_of_seven_days(file):
    (folder := file.parent / "backups").mkdir()
    old = [f"tiltyard-200001{day}-{hour}0000.sqlite3" for day in range(10, 20) for hour in (18, 20)]
    for name in (*old, "mine.sqlite3", f"{old[0]}.unfinished"):
        (folder / name).touch()
    *kept, _todays = (each.name for each in look(Keeper(file), file))
    assert kept == ["mine.sqlite3", *old[9:-2:2], *old[-2:]]


@pytest.mark.slow
def test_the_real_program_refuses_damage_and_starts_from_the_backup_that_it_names(server, tmp_path):
    server.start("--demo")
    (backup,) = once_ready(lambda: list(server.home.glob("backups/*.sqlite3")) or None)
    server.stop()
    file, mine = server.home / "tiltyard.sqlite3", tmp_path / "mine"
    for damage in DAMAGE:
        for each in server.home.glob(f"{file.name}*"):
            each.unlink()
        file.write_bytes(damage(backup.read_bytes()))
        for command in ["backup", mine], ["serve", "--no-browser", "--port=0"]:
            refused = server.run(*command)
            (message,) = refused.stderr.splitlines()
            assert (refused.returncode, str(backup) in message) == (1, True), message
    assert not mine.exists()
    shutil.copy(backup, file)
    assert "Sample: GURPS" in sign_in(server.start()).get("/").text


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no file that is open")
def test_nothing_is_acknowledged_once_the_folder_is_deleted_and_nothing_is_lost(server):
    table = proclaim(sign_in(server.start()))
    table.ride()
    bout, before = table.next_bout(), table.results()
    once_ready(lambda: list(server.home.glob("backups/*.sqlite3")) or None)
    shutil.rmtree(server.home)

    refusals = [table.game_master.post(bout, step="end") for _ in range(8)]
    assert {refused.status for refused in refusals} == {503}
    assert any("deleted or moved" in refused.text for refused in refusals)
    rescued = once_ready(lambda: re.search(r"saved is in (.+?)\. Stop", server.log.read_text()))
    server.stop()
    assert "Traceback" not in server.log.read_text()

    server.home.mkdir()
    shutil.copy(rescued[1], server.home / "tiltyard.sqlite3")
    table.game_master = sign_in(server.start())
    assert table.results() == before
