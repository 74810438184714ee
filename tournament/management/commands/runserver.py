from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib.staticfiles.management.commands import runserver

from tournament.actions import accounts
from tournament.management.database import prepare_database


class Command(runserver.Command):
    """Django's development server, with the database made and a way to sign in."""

    def check_migrations(self, *args: Any) -> None:
        prepare_database()

    def on_bind(self, server_port: int) -> None:
        super().on_bind(server_port)
        if settings.HOSTED:
            return
        path = accounts.make_sign_in_path(accounts.local_game_master(), lasts=timedelta(days=7))
        self.stdout.write(f"Game master: http://127.0.0.1:{server_port}{path}")
        self.stdout.flush()
