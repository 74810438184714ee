"""Odds by riding every roll. It is slow, but needs nothing of a ruleset beyond its passes."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from jousting.bout import Bout
from jousting.dice import Throw
from jousting.fields import Rules
from jousting.odds.chances import NEGLIGIBLE, Odds
from jousting.odds.position import Position, position_of
from jousting.questions import Afoot, Answer, Habit, Question, Roll, Verdict
from jousting.refusal import Refusal
from jousting.rulesets import Ruleset
from jousting.rulesets.reckoning.totals import chances_of
from jousting.tilt import Entry

Sequels = Mapping[Position | Odds, float]
"""The chance of each thing that a pass can lead to: another pass, or a result."""

MOST_PASSES = 10_000


def explore(start: Position, sequels_of: Callable[[Position], Sequels]) -> Odds:
    sequels_of = cache(sequels_of)
    results: defaultdict[Odds, float] = defaultdict(float)
    riding = {start: 1.0}
    for _ in range(MOST_PASSES):
        if sum(riding.values()) < NEGLIGIBLE:
            return Odds.mixed(results.items())
        before, riding = riding, defaultdict(float)
        for position, reached in before.items():
            for sequel, chance in sequels_of(position).items():
                if isinstance(sequel, Odds):
                    results[sequel] += reached * chance
                else:
                    riding[sequel] += reached * chance
    raise Refusal("This bout might never end, so it has no odds.")


def ride_every_roll(
    ruleset: Ruleset, rules: Rules, entries: tuple[Entry, Entry], position: Position
) -> Sequels:
    """A bout cannot be copied halfway, so each run of answers is ridden from the pass's start."""
    first, second = (
        replace(entry, hp=footing.hp, luck=footing.luck)
        for entry, footing in zip(entries, position, strict=True)
    )
    sequels: defaultdict[Position | Odds, float] = defaultdict(float)
    unridden: list[tuple[dict[int, Answer], float]] = [({}, 1.0)]
    while unridden:
        answers, chance = unridden.pop()
        bout = Bout(ruleset, rules, (first, second))
        for rider, footing in zip(bout.tilt.riders, position, strict=True):
            rider.damage += footing.damage
        for number, answer in answers.items():
            bout.answer(number, answer)
        if bout.outcome:
            out = bout.tilt.riders[0].out, bout.tilt.riders[1].out
            sequels[Odds.certain(bout.outcome.winner, out)] += chance
        elif bout.pass_number > 1:
            sequels[position_of(bout)] += chance
        else:
            number, question = next(iter(bout.questions.items()))
            unridden += [({**answers, number: a}, chance * p) for a, p in answers_to(question)]
    return sequels


def answers_to(question: Question) -> list[tuple[Answer, float]]:
    """Each answer with its chance, when nobody is consulted."""
    if isinstance(question, Roll):
        return [(Throw(total), chance) for total, chance in chances_of(question.dice).items()]
    if isinstance(question, Afoot):
        return [(Verdict(0), 0.5), (Verdict(1), 0.5)]
    if habitual := question.by_habit.get(Habit.ALWAYS_SAVE):
        return [(habitual, 1.0)]
    return [(option.key, 1 / len(question.options)) for option in question.options]
