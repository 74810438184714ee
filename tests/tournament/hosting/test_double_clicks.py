"""One click makes one tournament, however many times and however close together it arrives."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest

from jousting.rulesets import RULESETS
from tests.tournament.hosting.databases import query
from tests.tournament.hosting.visitors import proclaim, sign_in

pytestmark = pytest.mark.slow

AT_ONCE = 6
ROUNDS = 3
"""In the first, the server's threads may be kept apart by having to connect."""


def new_tournament(game_master):
    form = game_master.get("/tournaments/new/").form()
    return lambda: game_master.post(form, name="Midsummer Lists", ruleset="gurps")


def restoring(game_master):
    archive = game_master.get("/tournaments/1/export/archive/").body
    form = game_master.get("/tournaments/restore/").form()
    return lambda: game_master.upload(form, archive=archive)


def where_it_leads(click):
    together = Barrier(AT_ONCE)

    def post(_):
        together.wait()
        return click().headers["Location"]

    with ThreadPoolExecutor(AT_ONCE) as pool:
        return set(pool.map(post, range(AT_ONCE)))


@pytest.mark.parametrize("open_form", [new_tournament, restoring])
def test_each_showing_of_a_form_makes_one_tournament(server_on_each_database, open_form):
    server = server_on_each_database.start()
    game_master = proclaim(sign_in(server)).game_master
    for made in range(1, ROUNDS + 1):
        (address,) = where_it_leads(open_form(game_master))
        assert game_master.get(address).status == 200
        assert query(server, "SELECT count(*) FROM tournament_tournament") == [(1 + made,)]
    assert server.log.read_text() == ""


def test_each_ruleset_has_one_sample(server_on_each_database):
    server = server_on_each_database.start()
    game_master = sign_in(server)
    for made, key in enumerate(RULESETS, start=1):
        form = game_master.get("/").form(f"/sample/{key}/")
        assert len(where_it_leads(partial(game_master.post, form))) == 1
        assert query(server, "SELECT count(*) FROM tournament_tournament") == [(made,)]


def test_a_form_gone_back_to_restores_another_file_or_one_that_was_binned(laptop):
    game_master = laptop.game_master
    one, another = (proclaim(game_master).page("export/archive/").body for _ in range(2))
    form = game_master.get("/tournaments/restore/").form()

    def restore(archive):
        return game_master.upload(form, archive=archive).headers["Location"]

    first = restore(one)
    assert restore(one) == first != restore(another)
    game_master.post(game_master.get(f"{first}settings/").form(f"/bin/{first.split('/')[2]}/"))
    assert game_master.get(restore(one)).status == 200
