import io
import json
import os
import sys

import pytest
from django.core.management import CommandError, call_command

from tests.factories import TournamentFactory, finish

pytestmark = pytest.mark.django_db


def export(*arguments):
    output = io.StringIO()
    call_command("export", *map(str, arguments), stdout=output, stderr=io.StringIO())
    return output.getvalue()


def test_a_tournament_is_found_by_id_or_name():
    tournament = TournamentFactory(name="The May Joust")
    TournamentFactory(name="The May Joust", binned=True)
    for typed in tournament.pk, "the may joust":
        assert json.loads(export(typed, "--as=json"))["id"] == tournament.pk


def test_an_ambiguous_or_unknown_name_lists_the_candidates():
    first, second = TournamentFactory.create_batch(2, name="Twin")
    TournamentFactory(name="Binned", binned=True)
    for typed in "Twin", "Binned":
        with pytest.raises(CommandError) as refusal:
            export(typed, "--as=json")
        listed = [line.split()[0] for line in str(refusal.value).splitlines()[1:]]
        assert listed == [str(second.pk), str(first.pk)]


def test_the_spectators_view_has_no_secrets():
    tournament = TournamentFactory(hides_numbers=True)
    assert json.loads(export(tournament.pk, "--as=json"))["knights"][0]["hp"]
    assert not json.loads(export(tournament.pk, "--as=json", "--spectators"))["knights"][0]["hp"]


def test_a_part_can_be_asked_for():
    tournament = finish(TournamentFactory(drawn=True))
    told = export(tournament.pk, "--as=markdown", "--knight=sir knight 2", "--day=1", "--full")
    assert "Bout 2" in told
    assert "Pass 1" in told
    assert "Bout 1" not in told


def test_a_binary_kind_goes_to_a_pipe_or_a_file(tmp_path, capsysbinary):
    tournament = TournamentFactory(name="May")
    export(tournament.pk, "--as=pdf")
    assert capsysbinary.readouterr().out.startswith(b"%PDF")
    export(tournament.pk, "--as=png", "--output", tmp_path / "bracket.png")
    assert (tmp_path / "bracket.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes or modes")
def test_a_pipe_a_link_and_a_private_file_stay_what_they_were(tmp_path):
    tournament = TournamentFactory()
    pipe, link, private = (tmp_path / name for name in ("pipe", "link", "private"))
    os.mkfifo(pipe)
    private.touch(mode=0o600)
    link.symlink_to(private)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        for output in pipe, link:
            export(tournament.pk, "--as=json", "--output", output)
        assert reader.read() == private.read_bytes() != b""
    assert (pipe.is_fifo(), link.is_symlink(), private.stat().st_mode & 0o077) == (True, True, 0)


def test_a_file_in_a_folder_is_not_overwritten_unasked(tmp_path):
    tournament = TournamentFactory(name="May")
    export(tournament.pk, "--as=csv", "--output", tmp_path)
    with pytest.raises(CommandError, match=r"may\.csv exists already"):
        export(tournament.pk, "--as=csv", "--output", tmp_path)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["--as=png", "--day=1"], "does not apply to png"),
        (["--as=csv", "--bout=99"], "no bout 99"),
        (["--as=csv", "--knight=Sir Nobody"], "no knight “Sir Nobody”"),
        (["--as=archive", "--spectators"], "Only the game master"),
    ],
)
def test_bad_input_is_refused_plainly(arguments, reason):
    with pytest.raises(CommandError, match=reason):
        export(TournamentFactory().pk, *arguments)
