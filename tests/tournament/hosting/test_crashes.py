"""The real server, killed in the middle of play."""

from http.client import HTTPException
from random import Random
from threading import Timer

import pytest

from tests.tournament.hosting.databases import query
from tests.tournament.hosting.soundness import assert_sound
from tests.tournament.hosting.visitors import Visitor, proclaim, sign_in

pytestmark = pytest.mark.slow

KILLS = 10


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
