"""Showing the knights of roster files as they would be read."""

import unicodedata
from argparse import ArgumentParser
from typing import Any

from jousting.management._rulesets import RULESET_HELP, read_ruleset
from jousting.management.base import PlainCommand, add_json_flag
from jousting.rulesets import Ruleset
from tournament.management.roster_files import add_encoding_argument, read_rosters
from tournament.rosters.recruit import Recruit


class Command(PlainCommand):
    help = "Show the knights in lists, tables or character files, as they would be read."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE", help="a roster or character file")
        parser.add_argument("--ruleset", required=True, help=RULESET_HELP)
        add_encoding_argument(parser)
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        ruleset = read_ruleset(options["ruleset"])
        recruits = read_rosters(options["files"], ruleset, self.warn, options["encoding"])
        if options["json"]:
            self.print_json({"knights": [_as_json(recruit) for recruit in recruits]})
        else:
            self.stdout.write(_as_table(recruits, ruleset))


def _as_json(recruit: Recruit) -> dict[str, object]:
    return {
        "name": recruit.name,
        "player": recruit.player or None,
        **recruit.stats,
        "guessed": list(recruit.guessed),
    }


def _as_table(recruits: list[Recruit], ruleset: Ruleset) -> str:
    rows = [["Name", "Player", *(stat.label for stat in ruleset.stats)]]
    for recruit in recruits:
        values = ruleset.write_stats(recruit.stats)
        marked = (text + "?" * (key in recruit.guessed) for key, text in values.items())
        rows.append([recruit.name, recruit.player, *marked])
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(_padded, row, widths)).rstrip() for row in rows]
    if any(recruit.guessed for recruit in recruits):
        lines += ["", "? marks a guess."]
    return "\n".join(lines)


def _padded(text: str, width: int) -> str:
    return text + " " * (width - _width(text))


def _width(text: str) -> int:
    """Columns in a terminal, where a Chinese character takes two and an accent none."""
    letters = [char for char in text if not unicodedata.combining(char)]
    return len(letters) + sum(unicodedata.east_asian_width(char) in "WF" for char in letters)
