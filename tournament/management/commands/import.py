"""Restoring an archive."""  # noqa: N999 (Django names a command after its module)

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from jousting.management.base import PlainCommand, add_json_flag
from tournament.actions.accounts import local_game_master
from tournament.actions.archives import import_archive
from tournament.archive.envelope import LARGEST_ARCHIVE
from tournament.management.database import prepare_database
from tournament.management.files import read_up_to
from tournament.reports.results import results
from tournament.reports.vantage import GAME_MASTER, Vantage


class Command(PlainCommand):
    help = "Restore an archive as a new tournament."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE", help="made by export --as archive")
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        content = read_up_to(LARGEST_ARCHIVE, options["file"])
        prepare_database()
        tournament = import_archive(local_game_master(), content)
        if options["json"]:
            self.print_json(results(Vantage(tournament, GAME_MASTER)))
        else:
            self.stdout.write(
                f"Imported {tournament.name} ({tournament.caption}) as tournament {tournament.pk}."
            )
