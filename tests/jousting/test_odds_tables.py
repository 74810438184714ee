"""Two links hold the quick odds to the rules as played.

A pass by the tables leads where riding every roll of it leads, and the sweep finds what following
those passes one by one finds.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cache, partial
from itertools import product
from math import prod
from random import Random

import pytest

from jousting.dice import Throw
from jousting.odds import Odds, exploring, luck
from jousting.odds.endurance import Left
from jousting.odds.exploring import explore, ride_every_roll
from jousting.odds.position import Footing
from jousting.odds.solving import solve, when_both_down, when_left
from jousting.rulesets import RULESETS
from jousting.rulesets.gurps.tables import SuccessRoll
from jousting.rulesets.tables import Jolt
from tests.jousting.meetings import figures

GURPS, PITS = RULESETS["gurps"], RULESETS["pits-and-perils"]
BOTH_DOWN = ("ride_again", "less_damage", "both_lose", "on_foot")


def bout_of(ruleset, rules, *knights):
    """Beside stats, a knight may have a `modifier` and the `damage` taken in this bout."""
    entries, position = [], []
    for given in knights:
        stats = {key: str(value) for key, value in given.items()}
        modifier, damage = int(stats.pop("modifier", 0)), int(stats.pop("damage", 0))
        entry = replace(ruleset.arriving(ruleset.read_stats(stats)), modifier=modifier)
        entries.append(entry)
        position.append(Footing(entry.hp, entry.luck, damage))
    return ruleset, ruleset.read_rules(rules), tuple(entries), tuple(position)


def skill(value, **stats):
    return {"lance": value, "shield": value, "riding": value, **stats}


def pass_by_tables(ruleset, rules, entries, position):
    tables = ruleset.tables

    @cache
    def after(side, blow):
        stats, (hp, points, damage) = entries[side].stats, position[side]
        if ruleset.is_spent(stats, hp - blow.damage):
            return [(Left.OUT, None, 1)]
        lives = prod(tables.survives(rules, stats, n) for n in range(hp - blow.damage, hp))
        hurt = Footing(hp - blow.damage, points, damage + blow.damage)
        kept = {Jolt.NONE: {0: 1}, Jolt.SAVE: tables.saves(rules, stats, points), Jolt.FALL: {}}
        ways = [(Left.OUT, None, 1 - lives)]
        ways.append((Left.DOWN, hurt, lives * (1 - sum(kept[blow.jolt].values()))))
        for cost, chance in kept[blow.jolt].items():
            ways.append((Left.MOUNTED, hurt._replace(luck=points - cost), lives * chance))
        return [way for way in ways if way[2] > 1e-14]

    one, other = (tables.rides_on(rules, entries[s].stats, position[s].hp) for s in (0, 1))
    sequels = defaultdict(float)
    sequels[Odds.certain(0)] = one * (1 - other)
    sequels[Odds.certain(1)] = (1 - one) * other
    sequels[Odds.certain(None)] = (1 - one) * (1 - other)
    for blows, chance in tables.clash(rules, entries).items():
        for (left, first, p), (right, second, q) in product(after(0, blows[0]), after(1, blows[1])):
            result = when_left(left, right)
            if left is right is Left.DOWN:
                result = when_both_down(rules, first.damage - second.damage)
            sequels[result or (first, second)] += one * other * chance * p * q
    return sequels


def assert_same_pass(*bout):
    def flat(sequels):
        results = Odds.mixed((s, p) for s, p in sequels.items() if isinstance(s, Odds))
        further = {s: p for s, p in sequels.items() if not isinstance(s, Odds)}
        return further | dict(enumerate(figures(results)))

    assert flat(pass_by_tables(*bout)) == pytest.approx(flat(ride_every_roll(*bout)), abs=1e-12)


def assert_same_odds(ruleset, rules, entries, position):
    followed = explore(position, partial(pass_by_tables, ruleset, rules, entries))
    swept = solve(ruleset, rules, entries, position)
    assert figures(swept) == pytest.approx(figures(followed), abs=2e-9)


@pytest.fixture
def pass_or_fail(monkeypatch):
    """Of a roll against HT, ride only one success and one failure, so that a few can multiply."""
    every_answer = exploring.answers_to

    def answers_to(question):
        answers = every_answer(question)
        if question.title not in ("Survival", "Stay in the fight"):
            return answers
        target = int(question.aim.removeprefix("against "))
        made = sum(p for throw, p in answers if SuccessRoll(throw.total, target).succeeded)
        return [(Throw(3), made), (Throw(18), 1 - made)]

    monkeypatch.setattr(exploring, "answers_to", answers_to)


@pytest.mark.usefixtures("pass_or_fail")
@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ({"unhorse_margin": "3"}, skill(16, wounds=17), skill(15, modifier=2)),
        (
            {"edition": "4", "ht_roll_at_zero": "yes", "both_down": "on_foot"},
            skill(16, hp=2, wounds=9),
            skill(17, wounds=11),
        ),
        (
            {"rounding": "down", "both_down": "less_damage"},
            skill(14, lance=16, damage=2),
            skill(13),
        ),
    ],
)
def test_a_gurps_pass_by_the_tables_is_the_pass_as_ridden(rules, first, second):
    assert_same_pass(*bout_of(GURPS, rules, first, second))


@pytest.mark.parametrize(
    ("rules", "first", "second"),
    [
        ({"both_down": "less_damage"}, {"strength": 1, "damage": 1}, {"hp": 3, "modifier": -3}),
        (
            {"both_down": "both_lose", "ability_saves": "no"},
            {"hp": 2, "fighter": 0, "attack_bonus": 2},
            {"dexterity": 1, "save_bonus": -1, "luck": 1},
        ),
    ],
)
def test_a_pits_and_perils_pass_by_the_tables_is_the_pass_as_ridden(rules, first, second):
    assert_same_pass(*bout_of(PITS, rules, first, second))


@pytest.mark.parametrize("both_down", BOTH_DOWN)
def test_the_sweep_finds_what_following_each_pass_finds(both_down):
    rules = {"both_down": both_down}
    assert_same_odds(*bout_of(GURPS, rules, skill(13, hp=1, damage=1), skill(12, hp=1, wounds=1)))
    assert_same_odds(
        *bout_of(PITS, rules, {"level": 2, "hp": 6}, {"level": 1, "hp": 7, "damage": 2})
    )


def test_a_knight_with_one_point_to_lose():
    assert_same_odds(*bout_of(PITS, {}, {"hp": 1}, {"hp": 1}))
    assert_same_odds(*bout_of(GURPS, {}, skill(3, hp=1, wounds=5), skill(40, hp=1, modifier=900)))


def assert_condensing_changes_nothing(monkeypatch, *bout):
    condensed = solve(*bout)
    monkeypatch.setattr(luck, "MOST_KEPT_WHOLE", 100)
    assert figures(condensed) == pytest.approx(figures(solve(*bout)), abs=1e-9)


def test_condensing_luck_changes_nothing(monkeypatch):
    knights = {"level": 30, "hp": 40, "save_bonus": -1}, {"level": 14, "attack_bonus": 2}
    assert_condensing_changes_nothing(monkeypatch, *bout_of(PITS, {}, *knights))


def any_rules(ruleset, rng):
    def any_value(rule):
        if hasattr(rule, "low"):
            return str(rng.randint(rule.low, rule.high))
        return rng.choice(list(getattr(rule, "options", ("yes", "no"))))

    return {rule.key: any_value(rule) for rule in ruleset.house_rules}


def any_gurps_knight(rng, hp):
    stats = {key: rng.randint(3, 22) for key in ("lance", "shield", "riding", "ht")}
    return stats | {"hp": hp, "wounds": rng.randrange(6 * hp), **any_circumstances(rng)}


def any_pits_knight(rng, level, hp):
    stats = {key: rng.randint(0, 1) for key in ("fighter", "strength", "dexterity")}
    stats |= {key: rng.randint(-5, 5) for key in ("attack_bonus", "save_bonus")}
    return stats | {"level": level, "hp": hp, **any_circumstances(rng)}


def any_circumstances(rng):
    return {"modifier": rng.randint(-2, 2), "damage": rng.randint(0, 3)}


@pytest.mark.slow
@pytest.mark.usefixtures("pass_or_fail")
@pytest.mark.parametrize("seed", range(12))
def test_any_gurps_bout(seed):
    rng = Random(seed)
    rules = any_rules(GURPS, rng) | {"first_aid": "no"}
    assert_same_pass(*bout_of(GURPS, rules, *(any_gurps_knight(rng, hp) for hp in (3, 12))))
    assert_same_odds(*bout_of(GURPS, rules, *(any_gurps_knight(rng, hp) for hp in (2, 4))))


@pytest.mark.slow
def test_a_gurps_pass_with_every_roll_against_ht_and_for_first_aid():
    assert_same_pass(*bout_of(GURPS, {}, skill(16, wounds=12), skill(16)))
    assert_same_pass(*bout_of(GURPS, {}, skill(16, hp=9, wounds=9), skill(16)))
    assert_same_pass(*bout_of(GURPS, {"first_aid": "yes"}, skill(16), skill(15)))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_any_pits_and_perils_bout(seed):
    rng = Random(seed)
    knights = (any_pits_knight(rng, rng.randint(1, 5), rng.randint(1, 12)) for _ in range(2))
    bout = bout_of(PITS, any_rules(PITS, rng), *knights)
    assert_same_pass(*bout)
    assert_same_odds(*bout)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_condensing_any_great_store_of_luck_changes_nothing(monkeypatch, seed):
    rng = Random(seed)
    knights = (any_pits_knight(rng, rng.randint(13, 30), rng.choice((40, 200))) for _ in range(2))
    assert_condensing_changes_nothing(monkeypatch, *bout_of(PITS, any_rules(PITS, rng), *knights))
