from typing import Any

from django.conf import settings

from jousting.management.base import PlainCommand
from tournament.actions import accounts, invitations
from tournament.management.database import prepare_database


class Command(PlainCommand):
    help = "Print a link with which one game master makes an account, within a week."

    def handle(self, *args: Any, **options: Any) -> None:
        accounts.require_hosted()
        prepare_database()
        self.stdout.write(settings.PUBLIC_URL + invitations.make_invitation_path())
