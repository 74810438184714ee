"""Commands that need the database make or migrate it first."""

from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor

from jousting.refusal import Refusal
from tournament import folders


def prepare_database() -> None:
    try:
        folders.make_data_folder()
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
    except (OSError, DatabaseError) as error:
        raise Refusal(f"The data in {folders.data_folder()} cannot be opened: {error}") from error
