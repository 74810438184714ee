import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.factories import TournamentFactory, finish
from tournament.actions.accounts import local_game_master
from tournament.models import Tournament

pytestmark = pytest.mark.django_db


def run(*arguments):
    output = io.StringIO()
    call_command(*map(str, arguments), stdout=output, stderr=io.StringIO())
    return output.getvalue()


def test_an_exported_archive_comes_back_for_the_local_game_master(tmp_path):
    original, file = finish(TournamentFactory(drawn=True)), tmp_path / "archive"
    file.write_text(run("export", original.pk, "--as=archive"), "utf-8")
    imported = json.loads(run("import", file, "--json"))
    copy = Tournament.objects.get(owner=local_game_master())
    expected = json.loads(run("export", original.pk, "--as=json"))
    assert imported == expected | {"id": copy.pk, "url": copy.spectators_path}
    assert run("import", file).startswith(f"Imported {original.name} (4 knights · won by ")


def test_a_missing_or_wrong_file_is_refused_plainly(tmp_path):
    file = tmp_path / "knights.txt"
    with pytest.raises(CommandError, match="cannot be opened"):
        run("import", file)
    file.write_text("Sir Ariosto", "utf-8")
    with pytest.raises(CommandError, match="not a Tiltyard archive"):
        run("import", file)
    assert not Tournament.objects.exists()
