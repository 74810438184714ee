import sqlite3
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from jousting.management.base import PlainCommand
from jousting.refusal import Refusal
from tournament.management import _backups as backups
from tournament.management.database import copy_embedded_database, embedded_file, is_embedded


class Command(PlainCommand):
    help = "Copy the embedded database to a file. It is safe while the site runs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="replaced if it exists")

    def handle(self, *args: Any, **options: Any) -> None:
        if not is_embedded():
            raise Refusal("The data is in PostgreSQL: back it up with pg_dump.")
        source, target = embedded_file(), options["file"].resolve()
        if not source.exists():
            raise Refusal(f"There is nothing to back up: {source} does not exist.")
        if target.exists() and not target.is_file():
            raise Refusal(f"{target} is a folder or a device. Name a file.")
        if target.parent == source.parent and target.name.startswith(source.name):
            raise Refusal(f"{target} could be the database's own file. Choose another name.")
        try:
            copy_embedded_database(target)
        except (OSError, sqlite3.Error) as error:
            if backups.is_damage(error):
                damage = backups.report(source, error)
                raise Refusal(f"Nothing was written to {target}. {damage}") from error
            cause = error.strerror if isinstance(error, OSError) else error
            raise Refusal(f"The backup could not be written to {target}: {cause}.") from error
        self.stdout.write(f"Backed up to {target}")
