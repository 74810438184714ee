from argparse import ArgumentParser
from typing import Any

from django.conf import settings

from jousting.management.base import PlainCommand
from tournament.actions import accounts
from tournament.management.database import prepare_database


class Command(PlainCommand):
    help = "Print a link with which a game master chooses a new password, within three days."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", metavar="USERNAME")

    def handle(self, *args: Any, **options: Any) -> None:
        accounts.require_hosted()
        prepare_database()
        self.stdout.write(settings.PUBLIC_URL + accounts.make_reset_path(options["username"]))
