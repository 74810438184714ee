"""We test what we ship."""

import os
import re
import subprocess
import sys
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, build_opener

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent
UV = sys.executable, "-m", "uv"


@pytest.mark.slow
def test_the_wheel_serves_a_page_and_typesets_from_outside_the_checkout(tmp_path):
    inherited = {"DJANGO_SETTINGS_MODULE", "DATABASE_URL", "PYTHONPATH", "VIRTUAL_ENV"}
    environment = {name: value for name, value in os.environ.items() if name not in inherited}
    outside = {"cwd": tmp_path, "env": environment | {"TILTYARD_HOME": str(tmp_path / "home")}}
    subprocess.run([*UV, "build", "-q", CHECKOUT, "--out-dir", "dist"], check=True, **outside)
    subprocess.run([*UV, "venv", "-q"], check=True, **outside)
    # Run as a module, uv would otherwise install over the project in the tests' own environment.
    install = *UV, "pip", "install", "-q", "--python", tmp_path / ".venv"
    subprocess.run([*install, *tmp_path.glob("dist/*.whl")], check=True, **outside)
    tiltyard = tmp_path / ".venv" / ("Scripts" if os.name == "nt" else "bin") / "tiltyard"

    command = [tiltyard, "--no-browser", "--port=0", "--demo"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            link = server.stdout.readline().split()[-1]
            origin = link.split("/sign-in/")[0]
            browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())
            home = browser.open(link).read().decode()
            assets = re.findall(r'(?:href|src)="(/static/[^"]+)"', home)
            statuses = {browser.open(origin + asset).status for asset in assets}
            pdf = browser.open(f"{origin}/tournaments/1/export/pdf/").read()
        finally:
            server.terminate()

    assert "Sample: GURPS quick joust" in home
    assert statuses == {200}
    assert pdf.startswith(b"%PDF")
