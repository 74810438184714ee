import socket
import webbrowser
from argparse import ArgumentParser
from functools import partial
from threading import Thread
from typing import Any

from django.conf import settings
from django.db import connection

from jousting.management.base import PlainCommand
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tournament import addresses, folders
from tournament.actions import accounts, samples
from tournament.live.lan import is_remembered
from tournament.live.listener import listen
from tournament.management import laptop
from tournament.management._keeper import look_after_database, refuse_damaged_database
from tournament.management.database import prepare_database

DEFAULT_PORT = 8458
"""Fixed, so that the players' links still work next week."""


class Command(PlainCommand):
    help = "Run the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--port", type=int, default=DEFAULT_PORT, metavar="N", help="default: %(default)s"
        )
        parser.add_argument("--lan", action="store_true", help="let others on this network in")
        parser.add_argument("--public-url", metavar="URL", help="a tunnel's address")
        parser.add_argument("--no-browser", action="store_true", help="do not open the browser")
        parser.add_argument("--demo", action="store_true", help="add a sample for each ruleset")

    def handle(self, *args: Any, **options: Any) -> None:
        if settings.HOSTED and (options["public_url"] or options["demo"]):
            raise Refusal("--public-url and --demo are for a laptop, and this site is hosted.")
        if options["public_url"]:
            laptop.allow_public_url(options["public_url"])
        lan = options["lan"] or is_remembered()
        with _listen(options["port"], lan=lan) as listener:
            prepare_database()
            refuse_damaged_database()
            port = listener.getsockname()[1]
            if settings.HOSTED:
                announce = partial(self._say, f"Serving {settings.PUBLIC_URL} on port {port}")
            else:
                laptop.prepare(lan=lan)
                for ruleset in RULESETS.values() if options["demo"] else ():
                    samples.sample_for(accounts.local_game_master(), ruleset)
                announce = partial(self._welcome, laptop.make_sign_in_link(port), options)
            look_after_database()
            # Requests are answered on other threads, each with a connection of its own.
            connection.close()
            # Importing these builds the site, which `--help` and a refusal need not wait for.
            from tournament._discord.courier import Courier
            from tournament.live.server import serve

            Courier().start()
            serve(listener, announce)

    def _say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()

    def _welcome(self, link: str, options: dict[str, Any]) -> None:
        self._say(f"Game master: {link}")
        if settings.LAN and addresses.lan_addresses():
            self._say("Phones on this network can join. Share has their link, and the off switch.")
        elif settings.LAN:
            self.warn("This machine is on no network. For phones, join one.")
        # Only a folder that exists resolves to where Python from the Microsoft Store has put it.
        self._say(f"Data folder: {folders.data_folder().resolve()}")
        self._say("The link works once. Press Ctrl-C to stop. Everything is saved as you go.")
        if not options["no_browser"]:
            # Some browsers do not return until they are closed.
            Thread(target=webbrowser.open, args=[link], daemon=True).start()


def _listen(port: int, *, lan: bool) -> socket.socket:
    if not 0 <= port <= 65535:
        raise Refusal(f"A port is a number up to 65535, not {port}.")
    return listen(port, lan=lan)
