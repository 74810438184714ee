"""Many clients at one tournament at once, on the real server."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest

from tests.tournament.hosting.databases import query
from tests.tournament.hosting.soundness import assert_sound
from tests.tournament.hosting.visitors import proclaim, sign_in

pytestmark = pytest.mark.slow

CLIENTS = 20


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
            seen = client.get(seen.onward) if seen.onward else seen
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
