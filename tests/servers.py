"""The real program, run as its users run it, on a data folder of its own."""

import os
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest

MANAGE = Path(__file__).resolve().parent.parent / "manage.py"


class Server:
    def __init__(self, home):
        self.home = home
        self.port = 0
        self.process = None
        self.log = home.with_suffix(".log")

    def start(self, *flags):
        """Started again, it keeps its port."""
        environment = {**os.environ, "TILTYARD_HOME": str(self.home)}
        for inherited in ("DJANGO_SETTINGS_MODULE", "DATABASE_URL"):
            environment.pop(inherited, None)
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, MANAGE, "serve", "--no-browser", f"--port={self.port}", *flags],
                env=environment,
                stdout=subprocess.PIPE,
                stderr=log,
                encoding="utf-8",
            )
        announcement = self.process.stdout.readline()
        assert announcement.startswith("Game master: "), self.log.read_text()
        self.sign_in_link = announcement.split()[-1]
        self.port = urlsplit(self.sign_in_link).port
        self.url = f"http://127.0.0.1:{self.port}"
        return self

    def stop(self):
        if self.process:
            self.process.terminate()
            self.process.communicate(timeout=20)
            self.process = None


@pytest.fixture
def server(tmp_path):
    """Not yet started."""
    server = Server(tmp_path / "home")
    yield server
    server.stop()
