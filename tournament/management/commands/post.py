"""Sending a chronicle to Discord."""

import time
from argparse import ArgumentParser
from itertools import count
from typing import Any

from jousting.management.base import PlainCommand
from jousting.refusal import Refusal
from tournament._discord.address import read_address
from tournament._discord.webhook import (
    Failure,
    Message,
    RateLimited,
    Unanswered,
    Webhook,
    connected,
)
from tournament._discord.wording import chronicle_messages
from tournament.management._finding import find_tournament
from tournament.management.database import prepare_database
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import SPECTATOR, Vantage
from tournament.wording import counted

WAITS = (1, 2, 4, 8)
"""Seconds between tries, while Discord does not answer."""
LONGEST_PAUSE, MOST_PAUSES = 120, 20


class Command(PlainCommand):
    help = "Send a tournament's chronicle to Discord, as spectators may see it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("tournament", metavar="TOURNAMENT", help="its id or its name")
        add("--webhook", required=True, metavar="URL", help="the channel's webhook address")
        add("--day", type=int, metavar="N", help="only this day")

    def handle(self, *args: Any, **options: Any) -> None:
        address = read_address(options["webhook"])
        prepare_database()
        vantage = Vantage(find_tournament(options["tournament"]), SPECTATOR)
        messages = chronicle_messages(vantage, Scope(options["day"]))
        with connected(address) as webhook:
            for sent, message in enumerate(messages):
                try:
                    self._post(webhook, message)
                except Failure as failure:
                    so_far = f"{sent} of {counted(len(messages), 'message')} arrived."
                    raise Refusal(f"{failure} {so_far}") from failure
        self.stdout.write(f"Posted {counted(len(messages), 'message')}.")

    def _post(self, webhook: Webhook, message: Message) -> None:
        waits, pauses = list(WAITS), count(1)
        while True:
            try:
                webhook.post(message)
                return
            except RateLimited as limit:
                if limit.seconds > LONGEST_PAUSE or next(pauses) > MOST_PAUSES:
                    raise Failure(f"{limit} Try again in {limit.seconds:,.0f} s.") from limit
                time.sleep(limit.seconds)
            except Unanswered as failure:
                if not waits:
                    raise
                self.warn(f"{failure} Trying again in {waits[0]} s.")
                time.sleep(waits.pop(0))
