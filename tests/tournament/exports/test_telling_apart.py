"""Telling a secret file from the public one, and a restored tournament from its original."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.urls import reverse

from tests import factories, tourneys
from tests.tournament.exports.occasions import PUBLIC_KINDS, READERS, amend, seen
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.exports import export, typesetting
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import SPECTATOR, Audience


def masked():
    state = tourneys.drawn(2)
    amend(state, 1, alias="The Black Knight", player="Ann")
    return state


def marks(vantage, kind):
    """Whether the name warns of secrets, and whether the contents do."""
    file = export(vantage, kind, Scope())
    if kind == "json":
        is_inside = json.loads(file.content)["secrets"]
    else:
        is_inside = "With secrets" in READERS["svg" if kind == "png" else kind](file.content)
    return "-with-secrets." in file.name, is_inside


@pytest.mark.parametrize("kind", PUBLIC_KINDS)
def test_only_the_copy_with_secrets_is_marked_in_its_name_and_inside(kind, monkeypatch):
    # The drawing that a PNG is made from can be read.
    monkeypatch.setattr(typesetting, "png", lambda svg, *_: svg.encode())
    assert marks(seen(masked()), kind) == (True, True)
    assert marks(seen(masked(), SPECTATOR), kind) == (False, False)


@pytest.mark.parametrize(
    ("vantage", "is_marked"),
    [
        (lambda: seen(tourneys.drawn(2)), False),
        (lambda: seen(tourneys.drawn(2), hides_numbers=True), True),
        (lambda: seen(masked(), Audience(player="Ann")), True),
        (lambda: seen(masked(), Audience(player="Bo"), hides_numbers=True), False),
    ],
    ids=["nothing hidden", "hidden numbers", "a player's own mask", "another player"],
)
def test_a_secret_is_whatever_spectators_would_not_see(vantage, is_marked):
    assert marks(vantage(), "markdown") == (is_marked, is_marked)


@pytest.mark.django_db
@pytest.mark.parametrize("secret", [{"alias": "The Black Knight"}, {"notes": "A spy."}])
def test_an_archive_with_secrets_is_marked_and_restores_unmarked(secret, tmp_path):
    tournament = factories.TournamentFactory(name="May")
    call_command("export", "May", "--as=archive", "--output", tmp_path)
    factories.amend(tournament, 1, **secret)
    call_command("export", "May", "--as=archive", "--output", tmp_path)
    plain, marked = (tmp_path / f"may{end}.tiltyard.json" for end in ("", "-with-secrets"))
    assert "secrets" not in json.loads(plain.read_bytes())["tournament"]
    assert json.loads(marked.read_bytes())["tournament"]["secrets"]
    assert import_archive(tournament.owner, marked.read_bytes()).name == "May"


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "names"),
    [
        ("May", ["May", "May (restored)", "May (restored 2)"]),
        ("M" * 80, ["M" * 80, "M" * 69 + " (restored)", "M" * 67 + " (restored 2)"]),
    ],
)
def test_the_site_renames_a_restored_tournament_only_beside_a_namesake(client, name, names):
    archive = write_archive(factories.TournamentFactory(name=name))
    client.force_login(owner := factories.GameMasterFactory())
    for _ in names:
        client.post(reverse("restore-archive"), {"archive": SimpleUploadedFile("a", archive)})
    assert [each.name for each in owner.tournaments.order_by("pk")] == names
