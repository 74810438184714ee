"""What all our commands share: plain refusals, JSON output and the usual arguments."""

import json
from argparse import ArgumentParser
from collections.abc import Sequence
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from jousting.refusal import Refusal, quoted


class PlainCommand(BaseCommand):
    requires_system_checks = ()
    suppressed_base_arguments = {  # noqa: RUF012
        "--force-color",
        "--no-color",
        "--pythonpath",
        "--settings",
        "--traceback",
        "--verbosity",
        "--version",
    }

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError(str(refusal)) from refusal

    def warn(self, message: str) -> None:
        self.stderr.write(message, self.style.WARNING)

    def print_json(self, document: object) -> None:
        self.stdout.write(json.dumps(document, ensure_ascii=False, indent=2))


def add_json_flag(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, for other programs")


def add_riding_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed gives the same dice")
    add_rule_argument(parser)


def add_rule_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--rule",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="a house rule; may be repeated",
    )


def split_rules(arguments: Sequence[str]) -> dict[str, str]:
    typed = {}
    for argument in arguments:
        key, _, value = argument.partition("=")
        if not value.strip():
            raise Refusal(f"Write a rule as KEY=VALUE, not {quoted(argument)}.")
        typed[key.strip().casefold()] = value
    return typed
