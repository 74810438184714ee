"""Reading the roster files that a command was given."""

from argparse import ArgumentParser
from collections.abc import Callable, Iterable
from pathlib import Path

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from tournament.limits import LARGEST_ROSTER, MOST_KNIGHTS
from tournament.management.files import read_up_to
from tournament.rosters import Checked, Draft, check, read_file
from tournament.rosters.recruit import Recruit
from tournament.rosters.vocabulary import vocabulary_of

MOST_PROBLEMS_SHOWN = 20


def add_encoding_argument(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        default="",
        metavar="NAME",
        help="for text files that are not Unicode or Windows-1252, such as cp1251",
    )


def read_rosters(
    paths: Iterable[str | Path], ruleset: Ruleset, warn: Callable[[str], None], encoding: str = ""
) -> list[Recruit]:
    """The knights of all the files, in order, or one Refusal that lists what is wrong."""
    drafts: list[Draft] = []
    for path in paths:
        reading = read_file(str(path), read_up_to(LARGEST_ROSTER, Path(path)), ruleset, encoding)
        for note in reading.notes:
            warn(note)
        drafts += reading.drafts
        if len(drafts) > MOST_KNIGHTS:
            raise Refusal(f"Together the files have more than {MOST_KNIGHTS:,} knights.")
    rows = check(drafts, ruleset)
    labels = vocabulary_of(ruleset).labels
    _refuse_problems(rows, labels)
    recruits = [row.recruit for row in rows if row.recruit]
    for recruit in recruits:
        if recruit.guessed:
            values = ruleset.write_stats(recruit.stats)
            guesses = ", ".join(f"{labels[key]} {values[key]}" for key in recruit.guessed)
            warn(f"Guessed for {recruit.name}: {guesses}.")
    return recruits


def _refuse_problems(rows: list[Checked], labels: dict[str, str]) -> None:
    lines = [
        f"{row.draft.origin}{f', {labels[key]}' if key else ''}: {problem}"
        for row in rows
        for key, problem in row.problems.items()
    ]
    if len(lines) > MOST_PROBLEMS_SHOWN:
        lines[MOST_PROBLEMS_SHOWN:] = [f"And {len(lines) - MOST_PROBLEMS_SHOWN:,} more."]
    if lines:
        raise Refusal("\n".join(lines))
