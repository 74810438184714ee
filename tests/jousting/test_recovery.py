from random import Random

import pytest

from jousting.recovery import Condition, Rest, healing, luck_refill, rest_tonight
from jousting.rulesets import RULESETS

GURPS, PITS = RULESETS["gurps"], RULESETS["pits-and-perils"]


def knight(ruleset, hp, *, out=False):
    return Condition(ruleset.read_stats({"hp": "12"}), hp, luck=0, out=out)


@pytest.mark.parametrize(
    ("recovery", "after_riding", "after_resting"),
    [
        ("rest_days", Rest.NONE, Rest.NATURAL),
        ("nightly", Rest.NATURAL, Rest.NATURAL),
        ("none", Rest.NONE, Rest.NONE),
        ("full", Rest.FULL, Rest.FULL),
    ],
)
def test_the_house_rule_decides_who_heals(recovery, after_riding, after_resting):
    rules = PITS.read_rules({"recovery": recovery})
    assert rest_tonight(rules, knight(PITS, 5), rode_today=True) is after_riding
    assert rest_tonight(rules, knight(PITS, 5), rode_today=False) is after_resting
    assert rest_tonight(rules, knight(PITS, 12), rode_today=False) is Rest.NOT_NEEDED


@pytest.mark.parametrize(("deadly", "rest"), [("yes", Rest.NONE), ("no", Rest.FULL)])
def test_nothing_heals_the_dead(deadly, rest):
    rules = PITS.read_rules({"recovery": "full", "deadly": deadly})
    assert rest_tonight(rules, knight(PITS, 0, out=True), rode_today=False) is rest


@pytest.mark.parametrize(("rest", "points"), [(Rest.NONE, 0), (Rest.NATURAL, 1), (Rest.FULL, 7)])
def test_how_much_each_rest_heals(rest, points):
    assert healing(PITS, knight(PITS, 5), rest, Random(0)) == points


def test_natural_recovery_in_gurps_is_a_roll_against_plain_ht():
    rng = Random(0)
    healed = [healing(GURPS, knight(GURPS, -20), Rest.NATURAL, rng) for _ in range(2000)]
    assert set(healed) == {0, 1}
    assert sum(healed) / len(healed) == pytest.approx(135 / 216, abs=0.03)


def test_luck_refills_only_where_there_is_luck():
    assert luck_refill(PITS, knight(PITS, 5)) == 2
    assert luck_refill(GURPS, knight(GURPS, 5)) == 0
