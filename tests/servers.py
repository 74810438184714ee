"""The real program, run as its users run it, on a data folder of its own."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"
HOSTING_PAGE = MANAGE.parent / "docs" / "hosting.md"
NOT_INHERITED = (
    "DJANGO_SETTINGS_MODULE",
    "DATABASE_URL",
    # Containers often set these. One would double every start, and the other hide a missing flush.
    "PYTHONDONTWRITEBYTECODE",
    "PYTHONUNBUFFERED",
)


class Server:
    def __init__(self, home, **environment):
        self.home = home
        self.port = 0
        self.process = None
        self.log = home.with_suffix(".log")
        self.environment = {**os.environ, "TILTYARD_HOME": str(home)}
        for inherited in NOT_INHERITED:
            self.environment.pop(inherited, None)
        self.environment |= environment

    def start(self, *flags):
        """Started again, it keeps its port."""
        self.launch("serve", "--no-browser", f"--port={self.port}", *flags)
        return self.wait_until_listening()

    def launch(self, *arguments):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, MANAGE, *arguments],
                env=self.environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )

    def wait_until_listening(self):
        self.announcement = self.process.stdout.readline()
        *words, last_word = self.announcement.split() or [""]
        if "TILTYARD_HOSTED_URL" in self.environment:
            assert words[-1:] == ["port"], self.log.read_text()
            self.port = int(last_word)
        else:
            assert words == ["Game", "master:"], self.log.read_text()
            self.sign_in_link = last_word
            self.port = int(last_word.split("/")[2].partition(":")[2])
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def run(self, *arguments, stdout=subprocess.PIPE, **options):
        """Another command on the same data, to its end."""
        return subprocess.run(
            [sys.executable, MANAGE, *map(str, arguments)],
            env=self.environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding="utf-8",
            timeout=120,
            **options,
        )

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.communicate(timeout=20)
            self.process = None

    def kill(self):
        self.process.kill()
        self.stop()


@pytest.fixture
def server(tmp_path):
    """Not yet started."""
    server = Server(tmp_path / "home")
    yield server
    server.stop()
