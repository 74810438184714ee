import json

import pytest
from django.core.management import CommandError, call_command

from tests.tournament.rosters.samples import CSV, gcs


@pytest.fixture
def roster(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(files, *flags):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        call_command("roster", *files, *flags, "--ruleset", "gurps")
        return capsys.readouterr()

    return run


def test_json_has_every_stat_of_every_file_and_guesses_are_warned_of(roster):
    output = roster({"a.csv": CSV, "b.gcs": gcs()}, "--json")
    first, _, last = json.loads(output.out)["knights"]
    assert first["player"] == "Ann Lee"
    assert last == {
        **{"name": "Odo", "player": None, "lance": 7, "shield": 8, "riding": 7},
        **{"ht": 11, "hp": 13, "wounds": 3, "guessed": ["lance", "shield", "riding"]},
    }
    assert "Guessed for Odo: Lance 7, Shield 8, Riding 7." in output.err


def test_the_table_marks_guesses(roster):
    lines = roster({"a.txt": "Odo: lance=14"}).out.splitlines()
    assert lines[1].split() == ["Odo", "14", "12?", "12?", "11?", "11", "0"]


def test_problems_are_listed_together_by_file_row_and_column(roster):
    with pytest.raises(CommandError) as error:
        roster({"a.csv": CSV.replace("15", "high"), "b.txt": "dame éowyn"})
    first, second = str(error.value).splitlines()
    assert first.startswith("a.csv, row 2, Lance: ")
    assert second.startswith("b.txt, line 1, Name: ")


def test_a_missing_file_is_named(roster):
    with pytest.raises(CommandError, match=r"lost\.csv: It cannot be opened"):
        roster({}, "lost.csv")
