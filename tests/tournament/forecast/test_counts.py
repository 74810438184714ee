import pickle
from collections import Counter

import pytest

from tournament.forecast import Counts

FIRST = Counts(10, {"Final": Counter({1: 10, 2: 6, 3: 4})}, Counter({1: 7, 2: 2}))
SECOND = Counts(30, {"Final": Counter({1: 30, 2: 14, 3: 16})}, Counter({1: 13, 2: 8, 3: 9}))


def test_batches_add_up_after_a_journey_between_processes():
    total = FIRST + pickle.loads(pickle.dumps(SECOND))
    assert (total.runs, total.stages) == (40, ("Final",))
    assert total.chances_to_reach(2) == (0.5,)
    assert total.chance_to_win([1]) == 0.5
    assert total.chance_to_win([1, 2, 2]) == 0.75


def test_counts_of_another_tournament_cannot_be_added():
    with pytest.raises(ValueError, match="different"):
        FIRST + Counts(1, {}, Counter())


def test_the_margin_is_wilsons():
    counts = Counts(100, {}, Counter())
    assert counts.margin() == pytest.approx(0.0962, abs=1e-4)
    assert counts.margin(0) == pytest.approx(0.0370, abs=1e-4)


def test_with_no_runs_nothing_is_known():
    counts = Counts(0, {}, Counter())
    assert (counts.chance_to_win([1]), counts.margin()) == (0, 1)
