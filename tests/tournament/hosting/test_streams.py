"""The event stream and spectators' shared pages, on the real server."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.tournament.hosting.databases import query
from tests.tournament.hosting.visitors import Visitor, proclaim


@pytest.fixture
def table(laptop):
    return proclaim(laptop.game_master, knights=4)


@pytest.fixture
def spectator(laptop):
    return Visitor(laptop)


def test_the_version_is_sent_on_connecting_and_on_each_change(table, spectator):
    with spectator.watch(table.spectators_path) as stream:
        assert stream.response.headers["Content-Type"] == "text/event-stream"
        assert stream.next_version() == table.page().version
        for _ in range(2):
            version = table.ride().version
            assert stream.next_version() == version


def test_a_change_made_by_another_process_is_sent(laptop, table, spectator):
    token = table.spectators_path.split("/")[2]
    with spectator.watch(table.spectators_path) as stream:
        stream.next_version()
        query(laptop, f"UPDATE tournament_tournament SET version = 99 WHERE token = '{token}'")
        assert stream.next_version() == 99


def test_an_unknown_link_has_no_stream(spectator):
    with spectator.watch("/t/no-such-link/") as stream:
        assert stream.response.status == 404


@pytest.mark.parametrize(("page", "action"), [("share/", "/replace-link/"), ("settings/", "")])
def test_a_replaced_or_binned_link_stops_at_once(table, spectator, page, action):
    old = table.spectators_path
    addresses = [old, f"{old}results.json", f"{old}standings/"]
    assert [spectator.get(address).status for address in addresses] == [200] * 3
    with spectator.watch(old) as stream:
        stream.next_version()
        table.game_master.post(table.page(page).form(action or f"/bin/{table.path[13:]}"))
        assert [spectator.get(address).status for address in addresses] == [404] * 3
        stream.wait_for_end()


def test_a_spectator_never_gets_a_page_older_than_the_last_change(table, spectator):
    for _ in range(2):
        spectator.get(table.spectators_path)
        version = table.ride().version
        with ThreadPoolExecutor(8) as crowd:
            pages = crowd.map(spectator.get, [table.spectators_path] * 8)
            assert {page.version for page in pages} == {version}


def test_the_game_master_leaves_nothing_in_a_shared_page(table, spectator):
    first = table.game_master.get(table.spectators_path)
    assert "Set-Cookie" not in first.headers
    assert "csrf" not in first.text
    assert spectator.get(table.spectators_path).text == first.text


def test_a_shared_page_comes_in_the_form_that_was_asked_for(table, spectator):
    live = {"HX-Request": "true", "HX-Trigger": "live"}
    assert 'id="notices"' not in spectator.get(table.spectators_path, live).text
    whole = spectator.get(table.spectators_path)
    plain = spectator.get(table.spectators_path, {"Accept-Encoding": "identity"})
    assert 'id="notices"' in whole.text
    assert (whole.headers["Content-Encoding"], plain.as_sent) == ("gzip", whole.body)
