"""Unicode and Windows-1252 are told apart, any other is chosen, and no guess is silent."""

import json
from itertools import combinations
from random import Random

import pytest
from django.core.management import CommandError, call_command

from jousting.refusal import Refusal
from tests.tournament.rosters.samples import GURPS, TABLE, names, read, xlsx
from tournament.rosters import read_file
from tournament.rosters.decoding import decode

WESTERN = ["Dame Éowyn", "Íñigo Núñez", "Þórður Ævarsson", "François d’Aubigné", "Šárka", "Odo"]
WORLDLY = [*WESTERN, "Иван Грозный", "騎士", "Łukasz", "🐴 Rider", "محمد", "이순신"]
UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le"]
OTHERS = {
    "cp1251": "Иван Грозный",
    "cp1250": "Łukasz Żółć",
    "cp932": "田中太郎",
    "mac-roman": "Éowyn",
}


def table(knights):
    return "Name;Lance\r\n" + "".join(f"{name};12\r\n" for name in knights)


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_short_and_long_rosters_read_as_they_were_written(encoding):
    rng, known = Random(encoding), WESTERN if encoding == "cp1252" else WORLDLY
    for size in [1, 2, 3, 6] * 5:
        knights = rng.sample(known, size)
        assert names(table(knights).encode(encoding)) == knights
    full_field = [f"{rng.choice(known)} {n}" for n in range(300)]
    assert names(table(full_field).encode(encoding)) == full_field


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_file_that_shows_its_encoding_needs_no_note(encoding):
    assert read(table(WESTERN).encode(encoding)).notes == []


def test_plain_ascii_needs_no_note():
    assert read(table(["Odo"]).encode("cp1252")).notes == []


@pytest.mark.parametrize(
    "content",
    [
        table(WESTERN).encode("cp1252"),
        "Dame Éowyn\nSir Odo\nSir René".encode()[:-1],
        table(["Renée"]).encode("cp1252") + "Zoë;12".encode(),
    ],
    ids=["true", "UTF-8 cut short", "part UTF-8"],
)
def test_windows_1252_is_always_noted(content):
    [note] = read(content).notes
    assert "read as Windows-1252" in note
    assert "--encoding" in note


@pytest.mark.parametrize(("encoding", "name"), OTHERS.items())
def test_another_encoding_is_noted_or_refused_until_it_is_chosen(encoding, name):
    content = table([name]).encode(encoding)
    try:
        said = " ".join(read(content).notes)
    except Refusal as refusal:
        said = str(refusal)
    assert "choose its encoding" in said
    reading = read_file("knights.csv", content, GURPS, encoding)
    assert (reading.drafts[0].cells["name"], reading.notes) == (name, [])


def test_a_workbook_has_no_encoding_to_choose():
    reading = read_file("knights.xlsx", xlsx(TABLE), GURPS, "cp1251")
    assert reading.drafts[1].cells["name"] == "Dame Éowyn"


@pytest.fixture
def russian(tmp_path):
    path = tmp_path / "knights.csv"
    path.write_bytes(table(["Иван", "Ольга"]).encode("cp1251"))
    return path


@pytest.mark.parametrize("command", ["roster", "play"])
def test_every_command_that_reads_a_roster_takes_an_encoding(command, russian, capsys):
    call_command(command, russian, "--ruleset=gurps", "--encoding=Windows-1251", "--json")
    knights = json.loads(capsys.readouterr().out)["knights"]
    assert {knight["name"] for knight in knights} == {"Иван", "Ольга"}


@pytest.mark.parametrize(
    ("encoding", "cause"),
    [("klingon", "no encoding “klingon”"), ("hex", "no encoding"), ("utf-8", "not text in utf-8")],
)
def test_an_encoding_that_does_not_fit_is_refused(russian, encoding, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("roster", russian, "--ruleset=gurps", f"--encoding={encoding}")


@pytest.mark.parametrize("encoding", [*UNICODE, "cp1252"])
def test_a_list_of_a_name_or_two_reads_as_it_was_written(encoding):
    known = ["João", "Ælfric", "Åsa", "Søren – Ann", *WESTERN]
    known += [] if encoding == "cp1252" else ["Иван Грозный", "★ Star ★", "🐴 Rider"]
    for text in *known, *map("\r\n".join, combinations(known, 2)):
        assert decode(text.encode(encoding)).text == text
