"""Exports on a machine that gets in their way."""

import io
import os
import sys

import pytest
from django.test import Client
from django.urls import reverse

from tests.factories import TournamentFactory
from tests.tournament.exports.occasions import content
from tournament import cli
from tournament.exports import typesetting
from tournament.reports.vantage import GAME_MASTER, Vantage


@pytest.mark.django_db
@pytest.mark.parametrize(
    "death",
    ["print('Killed', file=sys.stderr); os.kill(os.getpid(), 9)", "os._exit(1)"],
    ids=["by a signal", "as on Windows"],
)
def test_a_killed_typesetter_gets_a_plain_page(death, tmp_path, monkeypatch):
    (script := tmp_path / "typesetter.py").write_text(f"import os, sys; {death}")
    monkeypatch.setattr(typesetting, "TYPESETTER", script)
    path = reverse("spectator:export", args=[TournamentFactory().token, "pdf"])
    page = Client(raise_request_exception=False).get(path)
    assert (page.status_code, "typesetter was stopped" in page.text) == (503, True)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("kind", ["csv", "markdown"])
def test_standard_output_on_windows_gets_the_bytes_of_the_file(kind, monkeypatch):
    tournament = TournamentFactory(drawn=True)
    # As Python opens it there: the local code page, and a carriage return before each line feed.
    output = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", newline="\r\n")
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(sys, "argv", ["tiltyard", "export", str(tournament.pk), f"--as={kind}"])
    monkeypatch.setattr(os, "environ", {**os.environ})
    cli.main()
    assert output.buffer.getvalue() == content(Vantage(tournament, GAME_MASTER), kind)
