"""A recipe's trial, as its page shows it."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from jousting.fields import Stats
from jousting.log import LoggedPass, read_log
from jousting.rulesets.recipes import RecipeRuleset
from jousting.tilt import Entry
from tournament.wording import percent

if TYPE_CHECKING:
    from jousting.rulesets.recipes._trial import Trial

NAMES = "Aldous", "Berenice"
PASSES_TOLD = 6


@dataclass(frozen=True)
class TrialReport:
    trial: "Trial"
    stats: list[str]
    """Each knight's, in words."""
    sample_number: int
    sample: list[LoggedPass]
    passes_untold: int
    sample_winner: str
    names = NAMES

    @property
    def blow_shares(self) -> list[str]:
        """A sentence for each blow."""
        return [
            f"In practice bouts: {percent(first)} of {NAMES[0]}’s strikes, "
            f"and {percent(second)} of {NAMES[1]}’s."
            for first, second in (blow.shares for blow in self.trial.blows)
        ]

    @property
    def rows(self) -> dict[str, list[str]]:
        knights = self.trial.knights
        return {
            "Wins": [percent(knight.wins) for knight in knights],
            "Falls": [percent(knight.falls) for knight in knights],
            "Is left unfit": [percent(knight.is_put_out) for knight in knights],
            "Damage taken": [f"{knight.damage:.1f}" for knight in knights],
        }

    @property
    def figures(self) -> dict[str, str]:
        return {
            "Passes in a bout": f"{self.trial.passes:.1f}",
            "Won on points": percent(self.trial.on_points),
            "Nobody wins": percent(self.trial.nobody_wins),
        }


def trial_report(ruleset: RecipeRuleset, entries: tuple[Entry, Entry], sample: int) -> TrialReport:
    # Imported late, as it brings in numpy.
    from jousting.rulesets.recipes._trial import ride_one

    bout = ride_one(ruleset, entries, Random(sample))
    log = read_log(bout.events, NAMES, sample, ruleset.words)
    winner = bout.outcome.winner if bout.outcome else None
    return TrialReport(
        trial=_trial(ruleset, *(tuple(entry.stats.items()) for entry in entries)),
        stats=[_in_words(ruleset, entry.stats) for entry in entries],
        sample_number=sample,
        sample=log[:PASSES_TOLD],
        passes_untold=len(log[PASSES_TOLD:]),
        sample_winner="Nobody" if winner is None else NAMES[winner],
    )


@lru_cache(maxsize=32)
def _trial(ruleset: RecipeRuleset, *knights: tuple[tuple[str, int], ...]) -> "Trial":
    from jousting.rulesets.recipes._trial import try_out

    first, second = (ruleset.arriving(dict(stats)) for stats in knights)
    return try_out(ruleset, (first, second))


def _in_words(ruleset: RecipeRuleset, stats: Stats) -> str:
    return ", ".join(f"{stat.label} {stats[stat.key]}" for stat in ruleset.recipe.stats)
