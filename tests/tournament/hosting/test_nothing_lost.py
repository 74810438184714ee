"""Crashes, crowds and outages, on the real server."""

import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from random import Random
from threading import Barrier, Timer

import pytest

from tests.tournament.hosting.databases import administer, query
from tests.tournament.hosting.visitors import Visitor, proclaim, sign_in

pytestmark = pytest.mark.slow

KILLS = 10
CLIENTS = 20


def assert_sound(results):
    """Half an action would leave a wound with no bout, or a bout with no wounds."""
    ridden = {bout["id"]: bout for bout in results["bouts"] if bout["ending"] and bout["dice"]}
    harm = Counter()
    for wound in results["wounds"]:
        harm[wound["bout"], wound["knight"]] += wound["change"]
    assert {bout for bout, _ in harm} - {None} <= ridden.keys()
    for number, bout in ridden.items():
        for knight, before, after in zip(
            bout["knights"], bout["hp_before"], bout["hp_after"], strict=True
        ):
            assert harm[number, knight] == after - before


def decided(results):
    return [bout for bout in results["bouts"] if bout["ending"]]


def press_on(table, rng):
    """Ride a bout or all that is left of the day, or end it. Returns the unfollowed answer."""
    game_master = table.game_master
    if (bout := table.next_bout()) is None:
        night = table.page("night/").form("/night/")
        return game_master.post(night, **night.buttons)
    if rng.random() < 0.5:
        return game_master.post(bout, step="end")
    return game_master.post(table.page().form(f"{table.path}ride/"), with_players="")


def test_killed_in_mid_ride_it_keeps_all_that_it_acknowledged_and_nothing_by_halves(
    server_on_each_database,
):
    server, rng = server_on_each_database.start(), Random(1)
    game_master = sign_in(server)
    for _ in range(KILLS):
        table = proclaim(game_master, knights=128, days=7)
        acknowledged = table.page().version
        stream = Visitor(server).watch(table.spectators_path)
        killer = Timer(rng.uniform(0.05, 0.6), server.process.kill)
        killer.start()
        try:
            while table.next_bout() or table.page("night/").forms("/night/"):
                assert press_on(table, rng).status == 303
                acknowledged += 1
        except (OSError, HTTPException):
            pass
        killer.join()
        stream.connection.close()
        server.kill()
        server.start()

        # One more may have been stored without its answer getting out.
        version = table.page().version
        assert version - acknowledged in (0, 1)
        with Visitor(server).watch(table.spectators_path) as stream:
            assert stream.next_version() == version
        assert_sound(table.results())
        pk = table.path.split("/")[2]
        journal = f"FROM tournament_action WHERE tournament_id = {pk}"
        assert query(server, f"SELECT count(*), max(number) {journal}") == [(version, version)]
        for number, detail in query(server, f"SELECT id, detail {journal}"):
            if detail.startswith("Bouts decided: "):
                made = f"SELECT count(*) FROM tournament_result WHERE made_by_id = {number}"
                assert query(server, made) == [(int(detail[15:-1]),)]
    assert "Traceback" not in server.log.read_text()


def test_twenty_clients_giving_one_answer_at_once_answer_it_once(server_on_each_database):
    server = server_on_each_database.start()
    table = proclaim(sign_in(server))
    clients, together = [table.game_master.on(server) for _ in range(CLIENTS)], Barrier(CLIENTS)

    def press(client, page, action):
        form = client.get(table.path + page).form(action)
        together.wait()
        return client.post(form, **form.buttons).status

    table.ride("call")
    for page, action in [("", "/answer/"), ("", "/undo/"), ("", "/redo/"), ("night/", "/night/")]:
        if page == "night/":
            # No day can end in the middle of a bout.
            table.ride()
        before = table.page().version
        with ThreadPoolExecutor(CLIENTS) as pool:
            statuses = set(pool.map(press, clients, [page] * CLIENTS, [action] * CLIENTS))
        assert (statuses, table.page().version) == ({303}, before + 1), action
    assert server.log.read_text() == ""


def test_twenty_clients_answering_undoing_and_ending_the_day(server_on_each_database):
    server = server_on_each_database.start()
    table = proclaim(sign_in(server), knights=16, days=4)
    the_draw = table.page().form("/undo/").buttons
    table.ride("call")

    def meddle(seed):
        client, rng, statuses = table.game_master.on(server), Random(seed), set()
        for _ in range(12):
            page, action = rng.choices(
                [("", "/answer/"), ("", "/ride/"), ("", "/undo/"), ("night/", "/night/")],
                weights=[8, 4, 2, 1],
            )[0]
            seen = client.get(table.path + page)
            statuses.add(seen.status)
            for form in seen.forms(action)[-1:]:
                if form.buttons == the_draw:
                    # Undoing it would leave nothing to answer.
                    continue
                pressed = {"day": 1} | form.buttons | {"step": rng.choice(["call", "call", "end"])}
                statuses.add(client.post(form, **pressed).status)
        # Making a tournament takes the locks too.
        new = client.get("/tournaments/new/").form()
        return statuses | {client.post(new, name="Another", ruleset="gurps").status}

    with ThreadPoolExecutor(CLIENTS) as pool:
        assert set().union(*pool.map(meddle, range(CLIENTS))) == {200, 303}
    twice = """
        SELECT bout, question FROM tournament_reply reply
        JOIN tournament_action made ON made.id = made_by_id AND made.status = 'done'
        LEFT JOIN tournament_action ended ON ended.id = ended_by_id AND ended.status = 'done'
        WHERE ended.id IS NULL GROUP BY reply.tournament_id, bout, question HAVING count(*) > 1
    """
    assert query(server, "SELECT count(*) FROM tournament_reply") != [(0,)]
    assert query(server, twice) == []
    assert server.log.read_text() == ""
    # A bout that was left half ridden has wounds, and no result yet to account for them.
    while table.next_bout():
        table.ride()
    in_memory = table.results()
    assert_sound(in_memory)
    server.stop()
    server.start()
    assert table.results() == in_memory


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


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process's files")
def test_a_disk_that_takes_no_more_gets_a_plain_page_and_then_recovery(server):
    import resource

    table = proclaim(sign_in(server.start()))
    bout, before = table.next_bout(), table.results()
    usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
    refused = table.game_master.post(bout, step="end")
    assert refused.status == 503
    assert "the disk is full" in refused.text
    assert table.results() == before

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    assert table.game_master.post(bout, step="end").status == 303
    assert len(decided(table.results())) == 1
    assert query(server, "PRAGMA integrity_check") == [("ok",)]
