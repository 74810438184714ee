import ast
import os

import pytest
from django.core.management import get_commands

from tests.servers import MANAGE
from tournament import cli

POSIX_ONLY = (
    *("fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty"),
    *(f"os.{name}" for name in ("chown", "fork", "getuid", "killpg", "nice", "setsid", "uname")),
    *(f"signal.{name}" for name in ("SIGALRM", "SIGHUP", "SIGKILL", "SIGUSR1", "alarm")),
    *("socket.AF_UNIX", "socket.SO_REUSEPORT"),
)


def test_the_help_lists_every_command(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["tiltyard", "--help"])
    monkeypatch.setattr(os, "environ", {})
    cli.main()
    listed = {line.split()[0] for line in capsys.readouterr().out.splitlines() if line}
    ours = {name for name, app in get_commands().items() if app in ("tournament", "jousting")}
    assert ours - listed == {"runserver"}
    assert os.environ["OPENBLAS_NUM_THREADS"] == "1"


@pytest.mark.parametrize(
    "command",
    [
        ["joust", "gurps", "Sir Odo", "Dame Aldith"],
        *(
            pytest.param(command, marks=pytest.mark.slow)
            for command in (
                ["odds", "gurps", "Sir Odo", "Dame Aldith"],
                ["play", "--ruleset", "gurps", "--generate", "4"],
                ["serve", "--help"],
                ["--version"],
            )
        ),
    ],
    ids=" ".join,
)
def test_a_command_that_stores_nothing_makes_no_data_folder(server, command):
    assert server.run(*command).returncode == 0
    assert not server.home.exists()


@pytest.mark.parametrize(
    ("environment", "named"),
    [
        ({"TILTYARD_HOSTED_URL": "lists.example.org"}, "TILTYARD_HOSTED_URL"),
        ({"TILTYARD_HOSTED_URL": "https://a.example", "TILTYARD_SECRET_KEY": "a"}, "SECRET_KEY"),
        ({"DATABASE_URL": "nonsense://user:hunter2@localhost/lists"}, "DATABASE_URL"),
    ],
)
def test_a_bad_setting_gets_a_plain_message(server, environment, named):
    server.environment |= environment
    refused = server.run("serve", "--no-browser", "--port=0")
    (message,) = refused.stderr.splitlines()
    assert (refused.returncode, named in message, "hunter2" in message) == (1, True, False)


def names_used_on_every_platform(node):
    if isinstance(node, ast.If) and "sys.platform" in ast.unparse(node.test):
        return
    if isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        yield from (node.module, *(f"{node.module}.{alias.name}" for alias in node.names))
    elif isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
        yield f"{node.value.id}.{node.attr}"
    for child in ast.iter_child_nodes(node):
        yield from names_used_on_every_platform(child)


def test_nothing_in_the_product_needs_posix():
    for package in ("jousting", "tournament"):
        for file in (MANAGE.parent / package).rglob("*.py"):
            used = set(names_used_on_every_platform(ast.parse(file.read_bytes())))
            assert used.isdisjoint(POSIX_ONLY), file
