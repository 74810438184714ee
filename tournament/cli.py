"""The `tiltyard` command, which is Django's `manage.py` with our defaults."""

import gc
import os
import sys
from contextlib import suppress
from importlib.metadata import version
from io import TextIOWrapper
from typing import NoReturn

from django.core.management import execute_from_command_line
from django.db import connection

from jousting.refusal import Refusal
from tournament.management._backups import is_damage, report
from tournament.outages import Outage, is_outage

HELP = """\
Jousting tournaments for tabletop role-playing games.

usage: tiltyard [COMMAND] [OPTIONS]

  serve    run the site; the same as giving no command
  joust    ride one bout and tell it
  odds     give the exact chances in one bout
  play     ride a whole tournament and print its chronicle
  roster   show the knights in roster or character files
  export   write a tournament out for the group
  post     send a tournament's chronicle to a Discord channel
  import   restore an archive as a new tournament
  backup   copy the whole database to a file, even during play

on a hosted site:
  invite          print a link with which one game master makes an account
  resetpassword   print a link with which a game master chooses a new password

examples:
  tiltyard --lan --demo
  tiltyard joust gurps "Sir Ariosto: lance=15 shield=15 riding=13 ht=12" "Sir Odo"
  tiltyard play --ruleset pits-and-perils --generate 16 --days 3
  tiltyard export "Midsummer Lists" --as pdf --output midsummer.pdf

`tiltyard COMMAND --help` gives a command's options, and `tiltyard help` lists Django's own.
"""


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tournament.settings")
    # The odds use small arrays, for which numpy's threads cost more than they save.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Starting and riding make many small things and few cycles, so looking often is wasted.
    gc.set_threshold(300_000)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            # Windows would otherwise add a carriage return to each that a CSV has already.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    program, *arguments = sys.argv
    if arguments in (["-h"], ["--help"]):
        sys.stdout.write(HELP)
    elif arguments == ["--version"]:
        print(f"tiltyard {version('tiltyard')}")
    elif not arguments or arguments[0].startswith("-"):
        _run([program, "serve", *arguments])
    else:
        _run([program, *arguments])


def _run(command_line: list[str]) -> None:
    try:
        execute_from_command_line(command_line)
        sys.stdout.flush()
    except (Refusal, Outage) as error:
        # A refusal here is from the settings, before any command can word it.
        sys.exit(str(error))
    except BrokenPipeError:
        # Whatever was reading, such as `head`, has all that it wants.
        _give_up(1)
    except Exception as error:
        if is_damage(error):
            _give_up(report(connection.settings_dict["NAME"], error))
        if not is_outage(error):
            raise
        cause = " ".join(str(error).split())
        _give_up(f"The database is not answering, or the disk is full: {cause}")


def _give_up(status: int | str) -> NoReturn:
    # Output that cannot be written would fail again, noisily, as Python exits.
    with suppress(OSError):
        sys.stdout.close()
    sys.exit(status)
