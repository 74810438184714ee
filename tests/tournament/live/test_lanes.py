"""Which pool of threads answers which address."""

import asyncio
from collections import defaultdict
from threading import current_thread

import pytest

from tests.tournament.live.test_layers import request, sender
from tests.tournament.views.addresses import routes
from tournament.live import bodies, replies
from tournament.live.lanes import Lane, Lanes
from tournament.live.routes import route_of

THE_TABLE = ("/", "/tournaments/1/", "/p/a/", "/p/a/rules/")


def test_every_route_is_known_by_its_name():
    for route in routes():
        assert route_of(route.url())[:2] == (route.door, route.name)
    assert bodies.UPLOADS.issubset(route.name for route in routes())


@pytest.mark.parametrize(
    "alike",
    [
        THE_TABLE,
        ("/t/a/export/pdf/", "/t/a/card.png", "/p/a/share/png/"),
        ("/tournaments/1/export/pdf/", "/tournaments/1/share/pdf/"),
        ("/sign-in/", "/sign-up/", "/join/a/", "/reset/a/b/", "/password/"),
        ("/static/a/css/base.css", "/arms/azure.svg", "/no-such-page/"),
        ("/t/a/", "/t/a/share/", "/quick-joust/", "/quick-joust/ride/", "/rules/gurps/"),
    ],
)
def test_each_kind_of_request_has_a_pool_apart_from_the_tables(alike):
    lanes, paths_by_pool = Lanes(site=None), defaultdict(set)
    for path in (*alike, *THE_TABLE):
        paths_by_pool[lanes._pool_for(route_of(path))].add(path)
    assert set(map(frozenset, paths_by_pool.values())) == {frozenset(alike), frozenset(THE_TABLE)}


def test_neither_the_results_nor_the_game_masters_exports_wait_behind_a_spectators_pdf():
    lanes, paths = Lanes(site=None), ["/t/a/export/pdf/", "/tournaments/1/export/pdf/"]
    assert len({lanes._pool_for(route_of(p)) for p in (*paths, "/t/a/results.json", "/")}) == 4


def test_a_lane_of_the_first_release_still_matches_and_answers():
    def site(environ, start_response):
        start_response("200 OK", [])
        return [current_thread().name.encode()]

    lane = Lane(site, r"/t/", threads=1, queue=0)
    scope = request("/t/a/") | {"http_version": "1.1"}
    assert lane.paths.match("/t/a/")
    assert asyncio.run(replies.gather(lane, scope, sender())).body.startswith(b"WSGI")
