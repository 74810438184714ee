"""The data that release 0.1.0 wrote opens whole, and play goes on from it.

The zip holds its database of five tournaments, with the archive and the results JSON of each.
They cover every format and both rulesets, and have bouts in mid-pass, an action undone, a
mystery knight, a substitute, a challenge and a bet. Never regenerate it.
"""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest
from django.core.management import call_command
from django.urls import reverse

from tests import factories
from tests.servers import Server
from tournament.actions import journal
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.models import Tournament
from tournament.models.access import CoGameMaster, Invitation
from tournament.progress import honours
from tournament.reports.purse import purse_report
from tournament.reports.results import results
from tournament.reports.vantage import GAME_MASTER, Vantage

RELEASE = Path(__file__).with_name("0.1.0.zip")
TOURNAMENTS = range(1, 6)
DATABASE = "tiltyard.sqlite3"
MAY_NAME_A_DELETED_TOURNAMENT = {"tournament_invitation", "tournament_cogamemaster"}

pytestmark = pytest.mark.django_db


def released(name):
    with ZipFile(RELEASE) as kept:
        return kept.read(name)


@pytest.fixture(scope="session")
def upgraded(tmp_path_factory):
    """The data folder, once today's program has opened it."""
    server = Server(tmp_path_factory.mktemp("released"), PYTHONUTF8="1")
    (server.home / DATABASE).write_bytes(released(DATABASE))
    (server.home / "as-released").write_bytes(released(DATABASE))
    for command in (
        ["export", 1, "--as=json"],
        ["dumpdata", "auth.user", "tournament", "--output", server.home / "rows.json"],
    ):
        finished = server.run(*command)
        assert finished.returncode == 0, finished.stderr
    return server.home


def rows_of(file):
    with closing(sqlite3.connect(file)) as database:
        database.row_factory = sqlite3.Row
        names = "SELECT name FROM sqlite_master WHERE type = 'table' AND name LIKE 'tournament%'"
        return {
            name: [dict(row) for row in database.execute(f"SELECT * FROM {name} ORDER BY rowid")]
            for (name,) in database.execute(names).fetchall()
        }


def as_much_as(old, new):
    """`new` without the keys that have been added since `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_much_as(old[key], new[key]) for key in old if key in new}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return list(map(as_much_as, old, new))
    return new


def assert_has_the_released_results(tournament, number, *, but=()):
    old = json.loads(released(f"kept-{number}.json"))
    new = json.loads(json.dumps(results(Vantage(tournament, GAME_MASTER))))
    for document in old, new:
        # The order of those still to come is the programme's to choose.
        document["bouts"].sort(key=lambda bout: 0 if bout["ending"] else bout["id"])
    old = {key: value for key, value in old.items() if key not in but}
    assert as_much_as(old, new) == old


def assert_goes_on(tournament, client):
    vantage = Vantage(tournament, GAME_MASTER)
    assert vantage.state.entrants[3].alias == "The Grey"
    assert [row.bet.stake for row in purse_report(vantage).bets] == [4]
    client.force_login(tournament.owner)
    for path in (
        tournament.get_absolute_url(),
        tournament.spectators_path,
        tournament.players.first().get_absolute_url(),
        reverse("gm:chronicle", args=[tournament.pk]),
    ):
        assert client.get(path).status_code == 200

    hand = journal.Hand(tournament, rng=Random(1))
    journal.redo(hand, tournament.actions.next_to_redo().number)
    assert honours.is_over(factories.state_of(factories.finish(tournament)))
    assert import_archive(tournament.owner, write_archive(tournament))


def test_every_migration_keeps_every_released_row(upgraded):
    old, new = rows_of(upgraded / "as-released"), rows_of(upgraded / DATABASE)
    for table in old.keys() - MAY_NAME_A_DELETED_TOURNAMENT:
        assert as_much_as(old[table], new[table]) == old[table], table


def test_the_released_database_goes_on_from_where_it_was_left(upgraded, client):
    call_command("loaddata", upgraded / "rows.json", verbosity=0)
    for number in TOURNAMENTS:
        tournament = Tournament.objects.get(pk=number)
        assert_has_the_released_results(tournament, number)
        assert_goes_on(tournament, client)


def test_seats_and_invitations_are_kept_unless_their_tournament_had_been_deleted(upgraded):
    call_command("loaddata", upgraded / "rows.json", verbosity=0)
    seats = CoGameMaster.objects.values_list("tournament__name", "user__username")
    assert list(seats) == [("Kept 1", "marshal")]
    assert [each.tournament_pk for each in Invitation.objects.order_by("pk")] == [1, None]


def test_a_seat_still_takes_its_tournament_by_the_released_name():
    tournament = factories.TournamentFactory(knights=0)
    CoGameMaster.objects.create(tournament_pk=tournament.pk, user=factories.GameMasterFactory())
    assert CoGameMaster.objects.get(tournament_pk=tournament.pk).tournament == tournament
    assert list(CoGameMaster.objects.values("tournament_pk")) == [{"tournament_pk": tournament.pk}]
    tournament.delete()
    assert not CoGameMaster.objects.exists()


@pytest.mark.parametrize("number", TOURNAMENTS)
def test_a_released_archive_is_restored_whole(number):
    content = released(f"kept-{number}.tiltyard.json")
    tournament = import_archive(factories.GameMasterFactory(), content)
    assert_has_the_released_results(tournament, number, but=("id", "url"))
    old, new = json.loads(content)["tables"], json.loads(write_archive(tournament))["tables"]
    assert as_much_as(old, new) == old
