"""A ruleset is one module and one line: everything else is built from what it declares."""

import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command

from jousting.rulesets import RULESETS
from tests.barrel_joust import BarrelJoust
from tests.factories import GameMasterFactory, finish
from tests.herald import settled_page
from tournament.exports import KINDS
from tournament.models import Tournament

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def barrels(monkeypatch):
    monkeypatch.setitem(RULESETS, "barrels", BarrelJoust())


def inputs(page, name):
    return re.findall(rf'name="{name}"\s+value="([^"]*)"', page)


def test_it_runs_a_tournament_through_forms_import_pages_and_exports(client):
    client.force_login(GameMasterFactory())
    assert "Margin that topples" in client.get("/tournaments/new/").text
    terms = {"name": "Tavern Cup", "ruleset": "barrels", "days": 2, "barrels-topple": 2}
    client.post("/tournaments/new/", terms)
    tournament = Tournament.objects.get()
    home = tournament.get_absolute_url()

    roster = SimpleUploadedFile("brooms.csv", b"Knight;Player;Brawn\nTam;Ann;3\nWat;;0\n")
    table = client.post(f"{home}knights/import/", {"uploads": roster}).text
    columns = "name player brawn hp wounds arms character origin guessed wanted"
    client.post(
        f"{home}knights/import/confirm/", {key: inputs(table, key) for key in columns.split()}
    )
    fill = {"how": "fill", "count": 4, "strength": "mixed", "style": "mixed"}
    client.post(f"{home}knights/generate/", fill)
    client.post(f"{home}draw/", {"seeding": "roster", "format": "single"})

    bracket = settled_page(client, home)
    assert "Brawn 3" in bracket
    assert "The herald’s odds" in bracket
    client.post(f"{home}bouts/1/ride/", {"step": "call", "cue": inputs(bracket, "cue")})
    mine = tournament.players.get().get_absolute_url()
    asked = client.get(mine).text
    assert "How does Tam sit?" in asked
    client.post(
        f"{mine}bouts/1/answer/", {"question": inputs(asked, "question"), "option": "lunge"}
    )
    assert "Shove: 1d6 plus Brawn" in client.get(mine).text

    finish(tournament)
    for page in ("", "knights/1/", "standings/", "rules/", "chronicle/?full=on", "infirmary/"):
        assert client.get(home + page).status_code == 200
    files = {kind: client.get(f"{home}export/{kind}/").content for kind in KINDS}
    assert json.loads(files["json"])["champion"] in files["markdown"].decode()
    archive = SimpleUploadedFile("cup.json", files["archive"])
    assert client.post("/tournaments/restore/", {"archive": archive}).status_code == 303


def test_it_rides_from_the_command_line(capsys):
    call_command("play", "--ruleset=barrels", "--generate=5", "--seed=1", "--json")

    assert json.loads(capsys.readouterr().out)["ruleset"] == "barrels"
