"""No link's secret is in a log, an error page or what another site is told."""

import logging

import pytest

from tests.tournament.hosting.databases import query
from tests.tournament.hosting.visitors import Visitor, sign_in
from tournament.logs import WithoutSecrets


@pytest.mark.parametrize(
    "start", ["/t/", "/p/", "/sign-in/", "/join/", "/reset/MQ/", "?next=/join/"]
)
def test_every_kind_of_link_is_cut_from_a_log_line(start):
    record = logging.makeLogRecord({"msg": "GET %s", "args": (f"{start}s3cr-e_t/more/",)})
    assert WithoutSecrets().format(record) == f"GET {start}…/more/"


@pytest.mark.slow
def test_failing_requests_give_no_link_away(server):
    sign_in(server.start("--demo"))
    ((spectators,), *_) = query(server, "SELECT token FROM tournament_tournament")
    ((players,), *_) = query(server, "SELECT token FROM tournament_player")
    links = [f"/t/{spectators}/", f"/p/{players}/", server.sign_in_link[len(server.url) :]]
    visitor, pages = Visitor(server), []
    for link in links:
        pages += [
            visitor.get(f"{link}no-such-page/"),
            visitor.get(link, {"Host": "elsewhere.example"}),
            visitor.ask("POST", link, "x=1", {"Referer": server.url + link}),
        ]
    query(server, "UPDATE tournament_tournament SET ruleset_key = 'gone', version = version + 1")
    pages += [visitor.get(link) for link in links[:2]]
    query(server, "ALTER TABLE tournament_signinlink RENAME TO gone")
    pages.append(visitor.get(links[2]))
    server.stop()

    assert {page.status for page in pages} == {400, 403, 404, 500, 503}
    assert {page.headers["Referrer-Policy"] for page in pages} == {"same-origin"}
    log = server.log.read_text(encoding="utf-8")
    assert all(f"{door}…" in log for door in ("/t/", "/p/", "/sign-in/"))
    for text in (log, *(page.text for page in pages)):
        assert not [link for link in links if link.split("/")[2] in text]


@pytest.mark.slow
def test_a_players_replaced_link_stops_at_once(server):
    game_master = sign_in(server.start("--demo"))
    form = game_master.get("/tournaments/1/players/").form("/players/replace-link/")
    before = query(server, "SELECT token FROM tournament_player")
    assert {Visitor(server).get(f"/p/{token}/").status for (token,) in before} == {200}
    game_master.post(form, **form.buttons)
    statuses = [Visitor(server).get(f"/p/{token}/").status for (token,) in before]
    assert sorted(statuses) == [200] * (len(before) - 1) + [404]
