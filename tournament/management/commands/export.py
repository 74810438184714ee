"""Exporting a stored tournament."""

import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from jousting.management.base import PlainCommand
from jousting.refusal import Refusal, quoted
from tournament.exports import KINDS, File, export
from tournament.management._finding import MOST_LISTED, find_tournament
from tournament.management.database import prepare_database
from tournament.management.files import replacing
from tournament.reports.chronicle import Scope
from tournament.reports.vantage import GAME_MASTER, SPECTATOR, Vantage

# The constant was released from here.
__all__ = ["MOST_LISTED", "Command"]


class Command(PlainCommand):
    help = "Export a tournament: its chronicle, a picture, a spreadsheet or an archive."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add = parser.add_argument
        add("tournament", metavar="TOURNAMENT", help="its id or its name")
        add(
            "--as", dest="kind", required=True, choices=KINDS, metavar="KIND", help=", ".join(KINDS)
        )
        add("--output", "-o", type=Path, metavar="FILE", help="a file, or a folder to put one in")
        add("--spectators", action="store_true", help="leave out the game master's secrets")
        add("--day", type=int, metavar="N", help="only this day")
        add("--bout", type=int, metavar="N", help="only this bout")
        add("--knight", metavar="KNIGHT", help="only this knight, by number or name")
        add("--full", action="store_true", help="tell every pass")

    def handle(self, *args: Any, **options: Any) -> None:
        kind = KINDS[options["kind"]]
        asked = [name for name in ("day", "bout", "knight") if options[name] is not None]
        for name in asked + ["full"] * options["full"]:
            if name not in kind.scopes:
                able = ", ".join(key for key, each in KINDS.items() if name in each.scopes)
                raise Refusal(f"--{name} does not apply to {kind.key}, only to {able}.")
        prepare_database()
        audience = SPECTATOR if options["spectators"] else GAME_MASTER
        vantage = Vantage(find_tournament(options["tournament"]), audience)
        knight = None if options["knight"] is None else _find_knight(vantage, options["knight"])
        scope = Scope(options["day"], options["bout"], knight, options["full"])
        file = export(vantage, kind.key, scope)
        if options["output"]:
            self._save(file, options["output"])
        elif file.is_text:
            self.stdout.write(file.content.decode())
        elif sys.stdout.isatty():
            self._save(file, Path())
        else:
            sys.stdout.buffer.write(file.content)

    def _save(self, file: File, path: Path) -> None:
        if path.is_dir():
            path /= file.name
            if path.exists():
                raise Refusal(f"{path} exists already. To replace it, name it with --output.")
        try:
            with replacing(path) as unfinished:
                unfinished.write_bytes(file.content)
        except OSError as error:
            raise Refusal(f"{path} cannot be written. {error.strerror}.") from error
        self.stderr.write(f"Wrote {path}.", self.style.SUCCESS)


def _find_knight(vantage: Vantage, typed: str) -> int:
    wanted, knights = typed.strip().casefold(), vantage.knights()
    found = [each for each in knights if each.name.casefold() == wanted]
    found = found or [each for each in knights if str(each.number) == wanted]
    if not found:
        raise Refusal(f"There is no knight {quoted(typed)} in {vantage.tournament.name}.")
    return found[0].number
