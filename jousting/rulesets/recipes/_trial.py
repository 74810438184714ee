"""How a recipe plays between two knights, for whoever is writing it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from statistics import fmean

from jousting.bout import Bout
from jousting.endings import MOST_SCORED_PASSES, Ending
from jousting.events import Befell, Fate
from jousting.odds.sampling import ride_by_chance
from jousting.questions import Habit
from jousting.refusal import quoted
from jousting.rulesets.recipes._blows import Frequency, frequencies
from jousting.rulesets.recipes._recipe import Recipe
from jousting.rulesets.recipes.ruleset import RecipeRuleset
from jousting.tilt import Entry

MOST_BOUTS = 1000
EFFORT = 450_000
"""Parts of formulas to work out, which is about half a second's riding."""
PASS_EFFORT = 100
"""What a pass costs besides its formulas."""
LONG_BOUT = 12
"""Passes."""


@dataclass(frozen=True)
class Showing:
    """One knight's, over all the bouts."""

    wins: float
    falls: float
    is_put_out: float
    damage: float


@dataclass(frozen=True)
class Trial:
    bouts: int
    knights: tuple[Showing, Showing]
    nobody_wins: float
    on_points: float
    passes: float
    blows: list[Frequency]
    warnings: list[str]


def try_out(ruleset: RecipeRuleset, entries: tuple[Entry, Entry]) -> Trial:
    """The dice are the same each time, so only a change of rules moves the figures."""
    recipe, bouts = ruleset.recipe, list(_bouts(ruleset, entries))
    outcomes = [bout.outcome for bout in bouts if bout.outcome]
    blows, passes = frequencies(recipe, entries), fmean(bout.pass_number for bout in bouts)
    endless = fmean(bout.pass_number == MOST_SCORED_PASSES for bout in bouts)
    return Trial(
        bouts=len(bouts),
        knights=(_showing(bouts, 0), _showing(bouts, 1)),
        nobody_wins=fmean(outcome.winner is None for outcome in outcomes),
        on_points=fmean(outcome.ending is Ending.POINTS for outcome in outcomes),
        passes=passes,
        blows=blows,
        warnings=[*_of_length(endless, passes), *_of_blows(recipe, blows), *_of_idle_parts(recipe)],
    )


def ride_one(ruleset: RecipeRuleset, entries: tuple[Entry, Entry], rng: Random) -> Bout:
    return ride_by_chance(Bout(ruleset, ruleset.read_rules({}), entries), [Habit.NEVER] * 2, rng)


def _bouts(ruleset: RecipeRuleset, entries: tuple[Entry, Entry]) -> Iterator[Bout]:
    sizes = (formula.size for formula in ruleset.recipe.formulas_of_a_pass())
    rng, passes_left = Random(1), EFFORT // (PASS_EFFORT + sum(sizes))
    for _ in range(MOST_BOUTS):
        yield (bout := ride_one(ruleset, entries, rng))
        if (passes_left := passes_left - bout.pass_number) <= 0:
            return


def _showing(bouts: list[Bout], side: int) -> Showing:
    fall = Befell(side, Fate.UNHORSED)
    return Showing(
        wins=fmean(bout.outcome is not None and bout.outcome.winner == side for bout in bouts),
        falls=fmean(fall in bout.events for bout in bouts),
        is_put_out=fmean(bout.tilt.riders[side].out for bout in bouts),
        damage=fmean(bout.tilt.riders[side].damage for bout in bouts),
    )


def _of_length(endless: float, passes: float) -> Iterator[str]:
    remedy = "Let more blows score, hurt or unhorse, or end the bout on points."
    if endless >= 0.01:
        which = "Bouts" if endless == 1 else f"About {endless:.0%} of bouts"
        yield f"{which} never end: after {MOST_SCORED_PASSES} passes, nobody has won. {remedy}"
    elif passes >= LONG_BOUT:
        yield f"A bout takes about {passes:.0f} passes, which is long at the table. {remedy}"


def _of_blows(recipe: Recipe, found: list[Frequency]) -> Iterator[str]:
    for blow, frequency in zip(recipe.blows, found, strict=True):
        name = quoted(blow.name)
        if frequency.hidden_by:
            earlier = quoted(frequency.hidden_by)
            yield f"{name} can never happen: {earlier} comes first, and fits too. Move it up."
        elif not frequency.can_happen:
            yield f"{name} can never happen: no roll and no knight meets its condition."
        elif not any(frequency.shares):
            yield f"{name} never happened between these two knights. An earlier blow may fit first."


def _of_idle_parts(recipe: Recipe) -> Iterator[str]:
    scores, ends_on_points = any(b.points for b in recipe.blows), recipe.points or recipe.passes
    if scores and not ends_on_points:
        yield "Points decide nothing: give the points that win, or a number of passes."
    if ends_on_points and not scores:
        yield "No blow scores, so the knights are always level, and ride on until one falls."
    used = {name.removeprefix("foe.") for name in recipe.names} | {"hp"}
    for stat in recipe.stats:
        if stat.key not in used:
            yield f"{stat.label} counts for nothing in a bout. Put {stat.key} into a formula."
    given = {key: None for stance in recipe.stances for key, n in stance.numbers.items() if n}
    if idle := [key for key in given if key not in recipe.stance_numbers]:
        yield f"A stance’s {idle[0]} counts for nothing. Put stance.{idle[0]} into a formula."
