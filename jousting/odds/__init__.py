"""The chances of a bout, with luck kept for saves and an even fight on foot."""

from functools import cache, partial

from jousting.bout import Bout
from jousting.fields import Rules
from jousting.odds.chances import Odds
from jousting.rulesets import Ruleset
from jousting.tilt import Entry, Position

__all__ = ["Odds", "assumptions", "odds", "odds_now"]


def odds(ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry]) -> Odds:
    """For a bout that has not begun."""
    return odds_now(Bout(ruleset, rules, entries))


def odds_now(bout: Bout) -> Odds:
    """From the start of the present pass. A decided bout's result is certain."""
    ruleset, rules, riders = bout.ruleset, bout.tilt.rules, bout.tilt.riders
    if bout.judgement:
        # A knight who came to a walkover already out was not put out by it.
        first, second = (bool(bout.pass_number and rider.out) for rider in riders)
        return Odds.certain(bout.judgement.winner, (first, second))
    entries = bout.entries_from_now
    # Imported late, as they bring in numpy.
    from jousting.odds.exploring import Passes, explore
    from jousting.odds.solving import solve

    if ruleset.tables:
        return solve(ruleset, rules, entries, bout.position)
    if ruleset.goal:
        return _on_points(ruleset, rules, entries, bout.position)
    return explore(bout.position, Passes(ruleset, rules, entries).sequels)


def _on_points(
    ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], start: Position
) -> Odds:
    from jousting.odds._estimating import estimate
    from jousting.odds._scoring import Reckoning, TooLong

    assert ruleset.goal is not None
    outcomes_of = cache(partial(ruleset.pass_outcomes, entries))
    try:
        return Reckoning(ruleset.goal, rules, start, outcomes_of).odds()
    except TooLong:
        return estimate(ruleset, rules, entries, start, outcomes_of)


def assumptions(ruleset: Ruleset, rules: Rules) -> list[str]:
    """What the odds take for granted, in sentences to show beside them."""
    assumed = []
    if ruleset.has_luck:
        assumed.append("Both knights keep their luck for saves, and spend it whenever it helps.")
    if ruleset.has_secret_choices:
        assumed.append("The odds suppose that both knights choose at random.")
    if rules["both_down"] == "on_foot":
        assumed.append("A fight on foot is taken to be even, and to do no more harm.")
    return assumed
