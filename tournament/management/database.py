"""Commands that need the database make or migrate it first."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.apps import apps
from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from jousting.refusal import Refusal
from tournament import folders
from tournament.management import _backups as backups

MIGRATION_LOCK = 8458
"""Any number, so long as every process asks PostgreSQL for the same one."""


def prepare_database() -> None:
    try:
        if is_embedded():
            folders.make_data_folder()
        with _one_process_at_a_time():
            _migrate()
    except (OSError, Error, sqlite3.Error) as error:
        cause = " ".join(str(error).split())
        if backups.is_damage(error):
            raise Refusal(backups.report(embedded_file(), cause)) from error
        raise Refusal(f"{_description()} cannot be opened: {cause}") from error


def is_embedded() -> bool:
    return connection.vendor == "sqlite"


def embedded_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_embedded_database(target: Path) -> None:
    """As it stood at one moment, whatever is being written. `target` is sound or untouched."""
    with closing(backups.open_existing(embedded_file())) as source:
        backups.copy(source, target)


def _migrate() -> None:
    executor = MigrationExecutor(connection)
    applied, graph = executor.loader.applied_migrations, executor.loader.graph
    if applied.keys() - graph.nodes.keys():
        raise Refusal(
            f"{_description()} was written by a newer Tiltyard, and has been left as it is. "
            "Upgrade Tiltyard to open it."
        )
    if executor.migration_plan(graph.leaf_nodes()):
        if applied and is_embedded():
            backups.keep_a_copy(embedded_file(), folders.data_folder(), "before-upgrade")
        elif is_embedded() and (backup := backups.newest_good()):
            advice = backups.how_to_restore(backup, embedded_file())
            afresh = "To start afresh instead, move the whole folder away."
            raise Refusal(f"The database is missing or empty. {advice} {afresh}")
        if is_embedded() and not connection.introspection.table_names():
            _make_tables(executor)
        else:
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def _make_tables(executor: MigrationExecutor) -> None:
    """As the models now are. Going through every migration to get there takes seconds."""
    with connection.schema_editor() as editor:
        for model in apps.get_models():
            editor.create_model(model)
        editor.create_model(executor.recorder.Migration)
        for app, name in executor.loader.graph.nodes:
            executor.recorder.record_applied(app, name)


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """A hosted site's processes all start together."""
    if is_embedded():
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])


def _description() -> str:
    return f"The data in {folders.data_folder()}" if is_embedded() else "The PostgreSQL database"
