"""Changing a tournament's recipe in play."""

from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.rulesets.recipes import RecipeRuleset
from tournament.limits import MOST_REWRITES
from tournament.progress.facts import Rewrite, Sheet
from tournament.progress.state import State


def rewrite(state: State, ruleset: RecipeRuleset) -> None:
    """It holds from the next bout called. Every knight takes the default of a new stat."""
    if len(state.rewrites.of(0)) >= MOST_REWRITES:
        raise Refusal(f"A tournament’s rules can be changed at most {MOST_REWRITES} times.")
    check_nobody_is_stranded(state, ruleset)
    state.record(Rewrite(ruleset.source))
    for sheet in list(state.sheets):
        stats = ruleset.read_stats({key: str(value) for key, value in sheet.stats.items()})
        if stats != sheet.stats:
            state.strike([sheet])
            state.record(Sheet(sheet.knight, stats))


def check_nobody_is_stranded(state: State, ruleset: Ruleset) -> None:
    kept = {stat.key: stat for stat in ruleset.stats}
    for stat in state.ruleset.stats if state.sheets else ():
        if stat.key not in kept:
            raise Refusal(
                f"The knights would lose their {stat.label}. Keep a stat that formulas call "
                f"“{stat.key}”. You can give it another name, and no formula need use it."
            )
    for sheet in state.sheets:
        for key, value in sheet.stats.items():
            try:
                kept[key].read(str(value))
            except Refusal as refusal:
                raise Refusal(
                    f"{state.name(sheet.knight)} would no longer fit these rules. {refusal} "
                    "Widen the stat, or edit the knight first."
                ) from refusal
