import json
import sqlite3
from contextlib import closing

import pytest

from jousting.rulesets import RULESETS
from tests.tournament.hosting.databases import query

pytestmark = pytest.mark.slow

SESSIONS = "SELECT name FROM django_migrations WHERE app = 'sessions'"


def test_the_embedded_database_is_copied_before_it_is_migrated(server):
    server.start("--demo").stop()
    server.start().stop()
    assert not list(server.home.glob("before-upgrade-*"))
    # As an older version would have left it, with one migration still to come.
    assert server.run("migrate", "sessions", "zero").returncode == 0

    server.start()
    assert query(server, SESSIONS) == [("0001_initial",)]
    (copy,) = server.home.glob("before-upgrade-*")
    with closing(sqlite3.connect(copy)) as before:
        assert before.execute(SESSIONS).fetchall() == []
        assert before.execute("SELECT count(*) FROM tournament_tournament").fetchall() == [
            (len(RULESETS),)
        ]


def test_a_database_from_a_newer_version_is_refused(server_on_each_database):
    server = server_on_each_database.start()
    server.stop()
    query(
        server,
        "INSERT INTO django_migrations (app, name, applied) "
        "VALUES ('tournament', '9999_to_come', CURRENT_TIMESTAMP)",
    )
    refused = server.run("serve", "--no-browser", "--port=0")
    assert (refused.returncode, refused.stdout) == (1, "")
    assert "written by a newer Tiltyard" in refused.stderr
    assert "Traceback" not in refused.stderr


SCHEMA = """
import json
from django.db import connection
described, cursor, seen = {}, connection.cursor(), connection.introspection
for table in seen.table_names():
    columns = seen.get_table_description(cursor, table)
    described[table] = (
        sorted(str((c.name, c.type_code, c.display_size, c.null_ok, c.default)) for c in columns),
        sorted(str(sorted(each.items())) for each in seen.get_constraints(cursor, table).values()),
    )
print(json.dumps(described))
"""


def test_a_new_embedded_database_is_as_the_migrations_would_make_it(server):
    def schema():
        migrations = query(server, "SELECT app, name FROM django_migrations")
        return json.loads(server.run("shell", "-v0", "-c", SCHEMA).stdout), sorted(migrations)

    server.start().stop()
    made_at_once = schema()
    for app in ("contenttypes", "sessions"):
        assert server.run("migrate", app, "zero").returncode == 0
    assert query(server, "SELECT * FROM django_migrations") == []
    assert server.run("migrate").returncode == 0
    assert schema() == made_at_once
