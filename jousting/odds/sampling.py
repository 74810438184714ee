"""Riding a bout with nobody to ask, where only its result is wanted."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from jousting.bout import Bout
from jousting.endings import MOST_SCORED_PASSES, Goal
from jousting.fields import Rules
from jousting.questions import Afoot, Answer, Habit, Question, Script, Verdict, answer_unasked
from jousting.rulesets import Ruleset
from jousting.rulesets.tolls import Toll, take, toll_of
from jousting.tilt import Entry, Tilt


def sample_bout(
    ruleset: Ruleset,
    rules: Rules,
    entries: tuple[Entry, Entry],
    habits: Sequence[Habit],
    rng: Random,
) -> Bout:
    """A finished bout. Its events add up to the right wounds, luck and falls, but tell no story."""
    drawn = partial(_by_the_tables, ruleset, entries, habits, rng) if ruleset.tables else None
    if ruleset.goal and (passes := ruleset.draw_passes(entries, rng)):
        drawn = partial(_as_drawn, passes, ruleset.goal)
    return ride_by_chance(Bout(ruleset, rules, entries, ride_pass=drawn), habits, rng)


def ride_by_chance(bout: Bout, habits: Sequence[Habit], rng: Random) -> Bout:
    while not bout.outcome:
        for number, question in bout.questions.items():
            bout.answer(number, answer_by_chance(question, habits, rng))
    return bout


def answer_by_chance(question: Question, habits: Sequence[Habit], rng: Random) -> Answer:
    if isinstance(question, Afoot):
        return Verdict(rng.randrange(2))
    return answer_unasked(question, habits[question.side], rng)


def _as_drawn(passes: Iterator[tuple[Toll, Toll]], goal: Goal, tilt: Tilt) -> Script[None]:
    """As many passes as it takes to give the bout something to judge, entered as one."""
    first, second = tilt.riders
    first_lost = second_lost = first_points = second_points = 0
    for ridden, (one, other) in enumerate(passes, start=first.scored_passes + 1):
        first_lost, first_points = first_lost + one.lost, first_points + one.points
        second_lost, second_points = second_lost + other.lost, second_points + other.points
        if (
            (one.is_down or other.is_down)
            or (first_lost >= first.hp or second_lost >= second.hp)
            or goal.decides(first.score + first_points, second.score + second_points, ridden)
            or ridden == MOST_SCORED_PASSES
        ):
            break
    first.scored_passes = second.scored_passes = ridden - 1
    one = toll_of(first_lost, one.is_down, first_points, one.memory)
    take(tilt, (one, toll_of(second_lost, other.is_down, second_points, other.memory)))
    yield from ()


def _by_the_tables(
    ruleset: Ruleset, entries: tuple[Entry, Entry], habits: Sequence[Habit], rng: Random, tilt: Tilt
) -> Script[None]:
    tables = ruleset.tables
    assert tables is not None
    spends_luck = habits[0] is not Habit.NEVER, habits[1] is not Habit.NEVER
    tables.draw(tilt, tables.clash(tilt.rules, entries), ruleset.is_spent, spends_luck, rng)
    yield from ()
