"""The ruleset that a command is given: a key, or the path of a recipe."""

from pathlib import Path

from django.core.management.base import CommandError

from jousting.refusal import Refusal, quoted
from jousting.rulesets import RULESETS, Ruleset, recipes

RULESET_HELP = f"{', '.join(RULESETS)}, or the path of a recipe"


def read_ruleset(given: str) -> Ruleset:
    if given in RULESETS:
        return RULESETS[given]
    try:
        with Path(given).open("rb") as file:
            return recipes.read_file(file.read(recipes.LARGEST + 1))
    except FileNotFoundError as error:
        choices = ", ".join(RULESETS)
        # With the status that argparse gives to any other bad argument.
        raise CommandError(
            f"There is no ruleset or file {quoted(given)}. "
            f"Choose from {choices}, or give the path of a recipe.",
            returncode=2,
        ) from error
    except OSError as error:
        raise Refusal(f"{given}: It cannot be opened. {error.strerror}.") from error
    except Refusal as refusal:
        lines = (f"{given}: {line}" for line in str(refusal).splitlines())
        raise Refusal("\n".join(lines)) from refusal
