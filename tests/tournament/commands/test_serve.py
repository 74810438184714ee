"""Starting and stopping the real program."""

import signal
import socket
import sys
from time import sleep
from unittest.mock import Mock

import pytest
from django.core.management import CommandError, call_command

from jousting.rulesets import RULESETS
from tests.tournament.hosting.visitors import Visitor, proclaim, sign_in
from tournament import addresses, folders
from tournament.management.commands import serve

TUNNEL = "https://lists.tunnel.example"


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_ends_open_streams_and_a_restart_keeps_everything(server):
    game_master = sign_in(server.start("--demo"))
    assert game_master.get("/").text.count("Sample: ") == len(RULESETS)
    before = game_master.get("/tournaments/1/export/json/").text
    share = game_master.get("/tournaments/1/share/").text
    assert "Phones cannot reach this yet" in share
    link = share.partition('data-events="')[2].partition("events")[0]
    with Visitor(server).watch(link) as stream:
        stream.next_version()
        server.process.send_signal(signal.SIGINT)
        assert stream.next_version() is None
        assert server.process.wait(timeout=60) == 0
    # Had it waited for the stream, uvicorn would have logged giving up on it.
    assert server.log.read_text() == ""

    first_link = server.sign_in_link
    server.stop()
    assert server.start("--demo").sign_in_link != first_link
    assert game_master.get("/").text.count("Sample: ") == len(RULESETS)
    assert game_master.get("/tournaments/1/export/json/").text == before
    assert Visitor(server).get(link).status == 200


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process there")
def test_ctrl_c_pressed_again_and_again_prints_no_traceback(server):
    table = proclaim(sign_in(server.start()))
    # The herald's process is then one more thing to stop.
    table.page("forecast/")
    while server.process.poll() is None:
        server.process.send_signal(signal.SIGINT)
        sleep(0.002)
    assert server.log.read_text() == ""


@pytest.mark.django_db
def test_lan_with_no_network_says_so(monkeypatch, settings, capsys):
    settings.LAN, settings.FORMER_LAN_ADDRESS, settings.ALLOWED_HOSTS = False, "", []
    monkeypatch.setattr("ifaddr.get_adapters", list)
    monkeypatch.setattr(serve, "connection", Mock())
    monkeypatch.setattr(serve, "refuse_damaged_database", Mock())
    monkeypatch.setattr(serve, "look_after_database", Mock())
    # Its thread would outlive this test, and lock tables under later ones.
    monkeypatch.setattr("tournament._discord.courier.Courier", Mock())
    monkeypatch.setattr(serve, "_listen", lambda *_, **__: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr("tournament.live.server.serve", lambda _, announce: announce())
    call_command("serve", "--lan", "--no-browser")
    said = capsys.readouterr()
    assert ("can join" in said.out, "on no network" in said.err) == (False, True)


@pytest.mark.slow
def test_lan_gives_out_this_machines_address_and_says_when_it_has_changed(server):
    found = addresses.lan_addresses()
    if not found:
        pytest.skip("this machine is on no network")
    server.home.mkdir()
    (server.home / "lan-address").write_text("192.0.2.1")
    share = sign_in(server.start("--lan", "--demo")).get("/tournaments/1/share/").text
    assert f"http://{found[0]}:{server.port}/t/" in share
    assert "from 192.0.2.1" in share
    assert Visitor(server).get("/healthz", {"Host": f"{found[0]}:{server.port}"}).status == 200


@pytest.mark.slow
def test_through_a_tunnel_it_is_still_a_laptop(server):
    server.start("--public-url", f"{TUNNEL}/", "--demo")
    by_tunnel = {"Host": "lists.tunnel.example", "X-Forwarded-Proto": "https", "Origin": TUNNEL}
    game_master = Visitor(server, headers=by_tunnel)
    assert "You are not signed in" in game_master.get("/").text
    home = game_master.submit(game_master.get(server.sign_in_link).form())
    assert "Secure" in home.headers["Set-Cookie"]
    assert f"{TUNNEL}/sign-in/" in game_master.submit(home.form("/phone/")).text
    at_home = Visitor(server, game_master.cookies).get("/tournaments/1/share/")
    assert f"{TUNNEL}/t/" in at_home.text
    assert "Secure" not in at_home.headers["Set-Cookie"]


@pytest.mark.slow
def test_runserver_signs_in_and_its_stream_is_one_event(server):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        server.port = spare.getsockname()[1]
    server.launch("runserver", "--noreload", str(server.port))
    line = next(line for line in server.process.stdout if line.startswith("Game master: "))
    server.sign_in_link = line.split()[-1]
    game_master = sign_in(server)
    sample = game_master.submit(game_master.get("/").form("/sample/gurps/"))
    link = sample.text.partition('data-events="')[2].partition("events")[0]
    stylesheet = sample.text.partition('rel="stylesheet" href="')[2].partition('"')[0]
    assert game_master.get(stylesheet).status == 200
    with game_master.watch(link) as stream:
        assert [stream.next_version(), stream.next_version()] == [sample.version, None]
    assert link not in server.log.read_text(encoding="utf-8")


def test_a_data_folder_that_cannot_be_made_gets_a_plain_message(server):
    server.home.write_text("a file is in the way")
    refused = server.run("serve", "--no-browser", "--port=0")
    assert refused.returncode == 1
    assert f"The data in {server.home} cannot be opened" in refused.stderr
    assert len(refused.stderr.splitlines()) == 1


@pytest.mark.slow
@pytest.mark.parametrize("name", ["tiltyard.sqlite3", "secret-key"])
def test_a_file_that_cannot_be_written_gets_a_plain_message(server, name):
    server.home.mkdir()
    (server.home / name).symlink_to(server.home / "no-such-folder" / name)
    refused = server.run("serve", "--no-browser", "--port=0")
    assert refused.returncode == 1
    assert str(server.home) in refused.stderr
    assert len(refused.stderr.splitlines()) == 1


@pytest.mark.parametrize("damage", [b"\xff\xfe" * 40, bytes(67), b"cut short"])
def test_a_damaged_secret_key_is_replaced_once_with_a_warning(
    monkeypatch, tmp_path, caplog, damage
):
    monkeypatch.setenv("TILTYARD_HOME", str(tmp_path))
    (tmp_path / "secret-key").write_bytes(damage)
    first, second = (folders.secret_key.__wrapped__() for _ in range(2))
    assert first == second
    assert len(first) >= 50
    assert caplog.text.count("secret-key was damaged") == 1


@pytest.mark.slow
def test_after_a_damaged_secret_key_the_printed_link_leads_to_everything(server):
    before = sign_in(server.start("--demo"))
    server.stop()
    (server.home / "secret-key").write_bytes(bytes(range(256)))
    assert "Sample: " in sign_in(server.start()).get("/").text
    assert "You are not signed in" in before.get("/").text
    assert "Traceback" not in server.log.read_text()


@pytest.mark.parametrize(
    "url", ["lists.example", "ftp://a.example", "https://a.example/b", "http://[", "http://*"]
)
def test_a_bad_public_url_is_refused(url):
    with pytest.raises(CommandError, match="https://host with no path"):
        call_command("serve", "--public-url", url)


def test_a_public_url_is_read_as_a_browser_would_send_it():
    read = addresses.read_public_url
    assert read("HTTPS://Lists.Example:443/", given_as="it")[0] == "https://lists.example"
    assert read("http://[::1]:8000", given_as="it") == ("http://[::1]:8000", "[::1]")
