from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import runserver

from tournament._discord.courier import Courier
from tournament.management import laptop
from tournament.management.database import prepare_database


class Command(runserver.Command):
    """Django's development server, with the database made and a way to sign in."""

    def check_migrations(self, *args: Any) -> None:
        prepare_database()

    def on_bind(self, server_port: int) -> None:
        super().on_bind(server_port)
        Courier().start()
        if not settings.HOSTED:
            self.stdout.write(f"Game master: {laptop.make_sign_in_link(server_port)}")
            self.stdout.flush()
