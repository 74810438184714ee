"""House rules in plain words."""

from dataclasses import dataclass

from jousting.fields import Rules
from jousting.rulesets import Ruleset


@dataclass(frozen=True)
class HouseRule:
    label: str
    help: str
    value: str
    is_changed: bool


def house_rules(ruleset: Ruleset, rules: Rules) -> list[HouseRule]:
    return [
        HouseRule(
            rule.label, rule.help, rule.show(rules[rule.key]), rules[rule.key] != rule.default
        )
        for rule in ruleset.house_rules
    ]
