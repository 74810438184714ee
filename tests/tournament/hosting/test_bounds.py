"""Nobody can take more than a share of the server."""

import re
import socket
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack

import pytest

from tests.tournament.hosting.visitors import Visitor, proclaim

MB = 1024 * 1024


def sending(server, text):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall(text.replace("\n", "\r\n").encode())
    return connection


@pytest.mark.parametrize(
    ("path", "megabytes"),
    [("/quick-joust/", 1), ("/tournaments/restore/", 64), ("/tournaments/1/knights/import/", 64)],
)
def test_a_body_past_the_limit_is_refused_before_it_is_sent(laptop, path, megabytes):
    page = laptop.game_master.ask("POST", path, headers={"Content-Length": (megabytes + 1) * MB})
    assert page.status == 413
    assert f"the limit here is {megabytes} MB" in page.text


def test_a_body_of_unstated_length_is_cut_off_at_the_limit(laptop):
    assert Visitor(laptop).ask("POST", "/quick-joust/", iter([b"x" * MB] * 2)).status == 413


def test_a_body_of_absurd_length_is_refused(laptop):
    for length in "9" * 20, "9" * 5000, "-1":
        page = Visitor(laptop).ask("POST", "/quick-joust/", headers={"Content-Length": length})
        assert page.status in (400, 413)


def test_each_limit_of_a_tournament_is_refused_by_name(laptop):
    game_master = laptop.game_master
    new = game_master.get("/tournaments/new/").form()
    roster = game_master.submit(new, name="Limits", ruleset="gurps", days=1)
    paste, add = roster.form("/import/"), game_master.get(f"{roster.path}add/").form()
    refusals = [
        (game_master.submit(new, name="Long", ruleset="gurps", days=61), "60"),
        (game_master.submit(new, name="x" * 81, ruleset="gurps", days=1), "80"),
        (game_master.submit(roster.form("/generate/"), count=1025), "1024"),
        (game_master.submit(add, name="Sir Odo", notes="x" * 2001), "2000"),
        (game_master.submit(paste, text="x" * (8 * MB + 1)), "8 MB"),
    ]
    draw = game_master.submit(roster.form("/generate/"), count=65).form("/draw/")
    refusals.append((game_master.submit(draw, format="round-robin"), "64"))
    infirmary = proclaim(game_master, knights=2).page("infirmary/").form("/infirmary/")
    wound = {"treatment": "wound", "knights": 1}
    refusals.append((game_master.submit(infirmary, amount="101d6", **wound), "100 dice"))
    for page, limit in refusals:
        assert page.status == 422
        errors = re.findall(r'(?:role="alert"|class="errorlist).*', page.text.replace(",", ""))
        assert any(limit in error for error in errors), (limit, errors)


@pytest.mark.parametrize("path", ["/tournaments/restore/", "/tournaments/1/knights/import/"])
def test_a_strangers_upload_is_refused_before_it_is_sent(laptop, path):
    for stranger in Visitor(laptop), Visitor(laptop, {"tiltyard_session": "made-up" * 4}):
        page = stranger.ask("POST", path, headers={"Content-Length": 64 * MB})
        assert (page.status, "not signed in" in page.text) == (403, True)


@pytest.mark.slow
def test_strangers_stalled_uploads_do_not_keep_the_game_master_from_restoring(laptop):
    table = proclaim(laptop.game_master, knights=64)
    archive = table.page("export/archive/").body
    head = "POST {} HTTP/1.1\nHost: localhost\nContent-Length: {}\n\n"
    with ExitStack() as stalled:
        for path, size in [("/tournaments/restore/", 64 * MB)] * 3 + [("/sign-in/", MB)] * 200:
            stalled.enter_context(sending(laptop, head.format(path, size))).sendall(bytes(size - 1))
        form = laptop.game_master.get("/tournaments/restore/").form()
        assert laptop.game_master.upload(form, archive=archive + b" " * MB).status == 303


def test_stalled_senders_and_readers_hold_up_nobody(laptop):
    table = proclaim(laptop.game_master, knights=16)
    stalls = [
        f"POST {table.path}undo/ HTTP/1.1\nHost: localhost\nContent-Length: 500\n\nhalf a form",
        f"GET {table.spectators_path}export/html/ HTTP/1.1\nHost: localhost\n\n",
        f"GET {table.spectators_path}events HTTP/1.1\nHost: localhost\n\n",
        "GET / HTTP/1.1\nHost: loc",
    ]
    spectator = Visitor(laptop)
    with ExitStack() as stalled, spectator.watch(table.spectators_path) as stream:
        for text in stalls * 20:
            stalled.enter_context(sending(laptop, text))
        version = table.ride().version
        assert stream.wait_for(version) == spectator.get(table.spectators_path).version


@pytest.mark.slow
def test_a_crowd_asking_for_files_is_turned_away_and_the_table_plays_on(laptop):
    table = proclaim(laptop.game_master, knights=128, days=1)
    # Each address is different, so that no answer can be shared.
    files = [f"{table.spectators_path}export/png/?part={n}" for n in range(40)]
    with ThreadPoolExecutor(len(files)) as crowd:
        asked = [crowd.submit(Visitor(laptop).get, file) for file in files]
        next(each for each in as_completed(asked) if each.result().status == 503)
        assert table.ride().status == Visitor(laptop).get(table.spectators_path).status == 200
        assert not all(each.done() for each in asked)
    assert {each.result().status for each in asked} == {200, 503}
    assert Visitor(laptop).get(files[-1]).status == 200
