"""Real processes, configured as docs/hosting.md says."""

import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack
from http.client import HTTPSConnection
from secrets import token_urlsafe
from time import sleep
from types import SimpleNamespace

import pytest

from tests.servers import HOSTING_PAGE, Server
from tests.tournament.hosting.databases import query
from tests.tournament.hosting.visitors import PATIENCE, Visitor, proclaim, sign_up

pytestmark = pytest.mark.slow

SITE = "https://lists.example.org"
BY_PROXY = {"Host": "lists.example.org", "X-Forwarded-Proto": "https", "Origin": SITE}
HOSTED = {"TILTYARD_HOSTED_URL": SITE, "TILTYARD_SECRET_KEY": token_urlsafe(50)}


@pytest.fixture
def pair(tmp_path, postgres):
    """Two processes that share only the database, and both find it empty."""
    servers = [Server(tmp_path / name, DATABASE_URL=postgres, **HOSTED) for name in "ab"]
    with ExitStack() as running:
        for server in servers:
            server.launch("serve", "--port=0")
            running.callback(server.stop)
        yield [server.wait_until_listening() for server in servers]


def test_the_deployment_check_is_clean(server):
    server.environment |= HOSTED
    checked = server.run("check", "--deploy", "--fail-level=WARNING")
    assert (checked.returncode, checked.stderr) == (0, "")


def test_a_hosted_site_has_no_local_account_and_insists_on_https(server):
    server.environment |= HOSTED
    assert server.start().announcement == f"Serving {SITE} on port {server.port}\n"
    assert query(server, "SELECT * FROM auth_user") == []
    assert not (server.home / "secret-key").exists()
    plain = Visitor(server, headers={"Host": "lists.example.org"})
    assert plain.get("/").headers["Location"] == f"{SITE}/"
    assert Visitor(server).get("/healthz").status == 200


def test_two_processes_on_postgres_serve_one_tournament(pair):
    first, second = pair
    invitation = first.run("invite").stdout.strip()
    assert invitation.startswith(f"{SITE}/join/")
    table = proclaim(sign_up(Visitor(first, headers=BY_PROXY), invitation, "aldith"))
    spectator = Visitor(second, headers=BY_PROXY)
    with spectator.watch(table.spectators_path) as stream:
        for server in (first, second, first):
            assert stream.next_version() == spectator.get(table.spectators_path).version
            bout = table.next_bout()
            table.game_master = table.game_master.on(server)
            table.game_master.post(bout, step="end")
        assert stream.next_version() == table.page().version
        table.game_master.post(table.page("share/").form("/replace-link/"))
        assert spectator.get(table.spectators_path).status == 404
        stream.wait_for_end()
    assert not first.home.exists()
    assert first.log.read_text() == second.log.read_text() == ""


@pytest.fixture
def nginx(pair, tmp_path):
    """The manual's own configuration, with this test's ports and paths."""
    if not shutil.which("nginx"):
        pytest.skip("needs nginx")
    key, certificate = tmp_path / "privkey.pem", tmp_path / "fullchain.pem"
    request = "req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=127.0.0.1"
    names = "-addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *request.split(), *names.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    manual = HOSTING_PAGE.read_text(encoding="utf-8")
    site = re.search(r"```nginx\n(.+?)```", manual, re.DOTALL)[1]
    for written, here in {
        "listen 443": f"listen 127.0.0.1:{port}",
        ":8458": f":{pair[0].port}",
        ":8459": f":{pair[1].port}",
        "/etc/letsencrypt/live/lists.example.org": str(tmp_path),
        "/var/log/nginx": str(tmp_path),
    }.items():
        assert written in site
        site = site.replace(written, here)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
    configuration = tmp_path / "nginx.conf"
    configuration.write_text(
        f"daemon off; master_process off; pid {tmp_path}/nginx.pid; events {{}} "
        f"http {{ access_log {tmp_path}/access.log; {folders} {site} }}"
    )
    process = subprocess.Popen(["nginx", "-c", configuration, "-e", tmp_path / "nginx.log"])
    while process.poll() is None and not (tmp_path / "nginx.pid").exists():
        sleep(0.05)
    yield SimpleNamespace(port=port, trust=ssl.create_default_context(cafile=certificate))
    process.terminate()
    process.wait()


class SecureVisitor(Visitor):
    def connect(self):
        port, trust = self.server.port, self.server.trust
        return HTTPSConnection("127.0.0.1", port, timeout=PATIENCE, context=trust)


def test_the_manuals_nginx_carries_a_tournament_on_postgres(nginx, pair, tmp_path):
    # A visitor's own claim about its address is not believed.
    headers = {"Host": "lists.example.org", "Origin": SITE, "X-Forwarded-For": "192.0.2.1"}
    game_master, spectator = (SecureVisitor(nginx, headers=headers) for _ in range(2))
    invitation = pair[0].run("invite").stdout.strip()
    table = proclaim(sign_up(game_master, invitation, "aldith"))
    assert query(pair[0], "SELECT address FROM tournament_attempt") == [("127.0.0.1",)]
    share = table.page("share/")
    assert SITE + table.spectators_path in share.text
    assert "Secure" in share.headers["Set-Cookie"]
    assert "max-age" in share.headers["Strict-Transport-Security"]
    with spectator.watch(table.spectators_path) as stream:
        assert stream.next_version() == share.version
        version = table.ride().version
        assert stream.next_version() == version
    roster = game_master.submit(game_master.get("/tournaments/new/").form(), name="Large")
    pasted = game_master.submit(roster.form("/import/"), text="Sir Odo" + " " * 2_000_000)
    assert "Sir Odo" in pasted.text

    pair[0].kill()
    with spectator.watch(table.spectators_path) as stream:
        assert stream.wait_for(table.ride().version) == version + 1
    for log in tmp_path.glob("*.log"):
        assert table.spectators_path not in log.read_text()
        assert invitation.removeprefix(SITE) not in log.read_text()
