"""The two knights and the house rules of a command that concerns one bout."""

from argparse import ArgumentParser
from collections.abc import Callable, Sequence

from jousting.fields import Rules
from jousting.knight_line import clean_name, split_line
from jousting.management._rulesets import RULESET_HELP
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.tilt import Entry


def add_bout_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("ruleset", metavar="RULESET", help=RULESET_HELP)
    parser.add_argument(
        "knights",
        nargs=2,
        metavar="KNIGHT",
        help='such as "Sir Ariosto: lance=15 shield=15 riding=13 ht=12"',
    )


def read_knights(
    ruleset: Ruleset, lines: Sequence[str], warn: Callable[[str], None]
) -> tuple[tuple[str, str], tuple[Entry, Entry]]:
    (first, first_entry), (second, second_entry) = (_read(ruleset, line, warn) for line in lines)
    if first.casefold() == second.casefold():
        raise Refusal(f"Both knights are called {first}. Give each a name of their own.")
    return (first, second), (first_entry, second_entry)


def read_unattended_rules(ruleset: Ruleset, typed: dict[str, str]) -> Rules:
    rules = ruleset.read_rules(typed)
    if rules["both_down"] == "on_foot":
        raise Refusal("both_down=on_foot needs a game master to enter results: use it on the site.")
    return rules


def _read(ruleset: Ruleset, line: str, warn: Callable[[str], None]) -> tuple[str, Entry]:
    typed_name, typed = split_line(line)
    name = clean_name(typed_name)
    typed.pop("player", None)
    try:
        stats = ruleset.read_stats(typed)
    except Refusal as refusal:
        raise Refusal(f"{name}: {refusal}") from refusal
    assumed = [s for s in ruleset.stats if s.essential and not typed.get(s.key, "").strip()]
    if assumed:
        warn(f"{name}: assuming {' '.join(f'{s.key}={s.default}' for s in assumed)}.")
    entry = ruleset.arriving(stats)
    if ruleset.is_spent(stats, entry.hp):
        warn(f"{name} is out, and cannot ride.")
    return name, entry
