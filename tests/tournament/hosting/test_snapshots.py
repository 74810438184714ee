"""A reader gets one version, however often another process writes."""

import json

import pytest

READ_WHILE_ANOTHER_WRITES = """
import json
from django.db import connection, connections
from tournament.archive.writing import write_archive
from tournament.models import Tournament, states

other = connections.create_connection("default")

def write_after(execute, *query):
    done = execute(*query)
    with other.cursor() as cursor:
        cursor.execute("UPDATE tournament_tournament SET version = version + 1")
        cursor.execute(
            "UPDATE tournament_knight SET notes = (SELECT version FROM tournament_tournament)"
        )
    return done

with connection.execute_wrapper(write_after):
    tournament = Tournament.objects.get()
    state = states.current_state(tournament)
    archive = json.loads(write_archive(tournament))
print(json.dumps([
    [tournament.version, state.entrants[1].notes],
    [archive["tournament"]["version"], archive["tables"]["knight"][0]["notes"]],
]))
"""


@pytest.mark.slow
def test_a_state_and_an_archive_are_read_while_a_write_follows_every_query(server_on_each_database):
    server = server_on_each_database
    server.run("play", "--ruleset=gurps", "--generate=2", "--save").check_returncode()
    finished = server.run("shell", "--verbosity=0", "--command", READ_WHILE_ANOTHER_WRITES)
    assert finished.returncode == 0, finished.stderr
    for version, written_with_it in json.loads(finished.stdout):
        assert str(version) == written_with_it
