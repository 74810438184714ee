"""What one running server does, with nothing configured."""

import re
import sys

import pytest

from tests.tournament.hosting.visitors import Visitor, proclaim


def test_the_first_start_makes_the_database_and_the_key(laptop):
    assert (laptop.home / "tiltyard.sqlite3").exists()
    assert len((laptop.home / "secret-key").read_text()) >= 50


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_the_data_is_its_owners_alone(laptop):
    assert laptop.home.stat().st_mode & 0o077 == 0
    assert (laptop.home / "secret-key").stat().st_mode & 0o077 == 0


def test_the_printed_link_works_once(laptop):
    assert re.fullmatch(r"Game master: http://127.0.0.1:\d+/sign-in/\S{22}/\n", laptop.announcement)
    assert "New tournament" in laptop.game_master.get("/").text
    latecomer = Visitor(laptop)
    assert latecomer.get(laptop.sign_in_link).status == 403
    assert "You are not signed in" in latecomer.get("/").text


def test_debugging_is_off(laptop):
    page = Visitor(laptop).get("/no-such-page/")
    assert page.status == 404
    assert "Nothing is here" in page.text
    assert "URLconf" not in page.text


def test_another_host_name_is_refused(laptop):
    table = proclaim(laptop.game_master)
    assert Visitor(laptop).get(table.spectators_path).status == 200
    for path in ("/healthz", table.spectators_path):
        assert Visitor(laptop).get(path, {"Host": "elsewhere.example"}).status == 400


def test_a_busy_port_gets_a_plain_message(laptop):
    second = laptop.run("serve", "--no-browser", "--port", laptop.port)
    assert second.returncode == 1
    assert f"Port {laptop.port} is in use" in second.stderr
    assert "Traceback" not in second.stderr


def test_text_is_compressed_and_fonts_and_pictures_are_not_compressed_again(laptop):
    visitor, table = Visitor(laptop), proclaim(laptop.game_master, knights=2)
    static = re.search(r'"(/static/\w+/)css/base.css"', visitor.get("/").text)[1]
    encodings = {
        f"{static}css/base.css": "gzip",
        f"{static}js/live.js": "gzip",
        f"{static}fonts/alegreya-latin-400-normal.woff2": None,
        f"{table.spectators_path}card.png": None,
    }
    for path, encoding in encodings.items():
        file = visitor.get(path)
        assert (file.status, file.headers["Content-Encoding"]) == (200, encoding)
        assert ("max-age=31536000" in file.headers["Cache-Control"]) == path.startswith(static)


@pytest.mark.parametrize("path", ["/sign-up/", "/join/anything/", "/password/"])
def test_there_are_no_accounts_to_make(laptop, path):
    assert laptop.game_master.get(path).status == 404
