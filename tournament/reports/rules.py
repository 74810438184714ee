"""The rules that a game master can choose from, and house rules in plain words."""

from dataclasses import dataclass

from django.contrib.auth.models import User

from jousting.fields import Rules
from jousting.rulesets import RULESETS, Ruleset
from jousting.rulesets.recipes import CUSTOM, RecipeRuleset
from tournament.models import Action, KeptRecipe
from tournament.models.facts import Rewrite
from tournament.progress import places
from tournament.progress.state import State


@dataclass(frozen=True)
class HouseRule:
    label: str
    help: str
    value: str
    is_changed: bool


def choice_of_rulesets(owner: User) -> dict[str, Ruleset]:
    """Those that ship, and then the game master's own."""
    return RULESETS | {kept.key: kept.ruleset for kept in KeptRecipe.objects.filter(owner=owner)}


def rewritten_titles(owner: User) -> dict[int, str]:
    """By tournament, for those whose recipe was changed in play."""
    rows = Rewrite.objects.filter(tournament__owner=owner, made_by__status=Action.Status.DONE)
    latest = {row.tournament_id: row.source for row in rows.order_by("serial")}
    return {pk: RecipeRuleset(CUSTOM, source).title for pk, source in latest.items()}


def bouts_by_earlier_rules(state: State) -> list[int]:
    """Those in progress that were called before the rules were last changed."""
    return [
        call.bout
        for call in places.in_progress(state)
        if (call.rules, state.ruleset_of(call.bout)) != (state.rules, state.ruleset)
    ]


def rewritten(state: State, serial: int) -> list[str]:
    """What the rules say since this change of the recipe, and what they said if that is short."""
    before, after = (_sentences(state.ruleset_at(moment)) for moment in (serial, serial + 1))
    new = [f"Now: {each}" for each in after if each not in before]
    old = [f"No longer: {each}" for each in before if each not in after]
    return new if new and len(old) > 1 else new + old


def _sentences(ruleset: Ruleset) -> list[str]:
    return [sentence for topic in ruleset.guide.topics for _, sentence in topic.points]


def house_rules(ruleset: Ruleset, rules: Rules) -> list[HouseRule]:
    return [
        HouseRule(
            rule.label, rule.help, rule.show(rules[rule.key]), rules[rule.key] != rule.default
        )
        for rule in ruleset.house_rules
    ]
