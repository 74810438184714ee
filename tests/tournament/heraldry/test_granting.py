from collections import Counter
from random import Random

import pytest

from tournament.heraldry import PLAIN, Arms, grant


def test_a_full_field_gets_distinct_lawful_arms():
    taken = grant(1024, [], Random(1))
    granted = grant(1024, taken, Random(1))
    assert len({*taken, *granted, PLAIN}) == 2049
    assert all(Arms.from_code(arms.code) == arms for arms in taken + granted)


def test_the_same_seed_grants_the_same_arms():
    assert grant(50, [], Random(2)) == grant(50, [], Random(2))


@pytest.mark.parametrize("seed", range(5))
def test_a_small_field_varies_in_colour_and_figure(seed):
    field = grant(32, [], Random(seed))
    figures = [arms.ordinary or arms.charge or arms.division for arms in field]
    assert len(set(figures)) >= 30
    assert max(Counter(arms.field for arms in field).values()) <= 6
    assert len({arms.field for arms in field[:7]}) == 7


def test_arms_granted_one_at_a_time_vary_as_much():
    field = []
    for seed in range(16):
        field += grant(1, field, Random(seed))
    assert len({arms.ordinary or arms.charge or arms.division for arms in field}) == 16
