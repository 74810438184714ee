from argparse import ArgumentParser
from typing import Any

from jousting.management._rulesets import read_ruleset
from jousting.management.base import PlainCommand, add_json_flag, add_rule_argument, split_rules
from jousting.management.knights import add_bout_arguments, read_knights
from jousting.odds import Odds, assumptions, odds

SAMPLED = "These are estimates, found by sampling: the exact chances would take too long."


class Command(PlainCommand):
    help = "Work out two knights' chances against each other."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_bout_arguments(parser)
        add_rule_argument(parser)
        add_json_flag(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        ruleset = read_ruleset(options["ruleset"])
        rules = ruleset.read_rules(split_rules(options["rule"]))
        names, entries = read_knights(ruleset, options["knights"], self.warn)
        chances = odds(ruleset, rules, entries)
        if options["json"]:
            self.print_json({**vars(chances), "exact": chances.is_exact})
        else:
            self.stdout.write("\n".join([*_table(chances, names), *assumptions(ruleset, rules)]))


def _table(chances: Odds, names: tuple[str, str]) -> list[str]:
    knights = zip(names, (chances.first, chances.second), chances.out, strict=True)
    return [
        *(
            f"{name}: wins {_percent(won)}, is put out {_percent(out)}"
            for name, won, out in knights
        ),
        f"Nobody wins: {_percent(chances.neither)}",
        *([] if chances.is_exact else [SAMPLED]),
    ]


def _percent(chance: float) -> str:
    """Rounding must not make a long shot look impossible, or a favourite certain."""
    if 0 < chance < 0.0001:
        return "under 0.01%"
    return "over 99.99%" if 0.9999 < chance < 1 else f"{chance:.2%}"
