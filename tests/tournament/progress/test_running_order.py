"""Nobody rides twice running where the field is large enough to spare them."""

from itertools import pairwise

import pytest

from tests.tourneys import drawn
from tournament.progress import places


def twice_running(state):
    """The numbers of the bouts that a knight comes to straight from the one before."""
    order = [fixture.bout for fixture in places.running_order(state)]
    return [
        after
        for before, after in pairwise(order)
        if set(places.knights_in(state, before)) & set(places.knights_in(state, after))
    ]


@pytest.mark.parametrize("size", [*range(5, 18), 63, 64])
def test_in_a_round_robin(size):
    assert twice_running(drawn(size, "round-robin")) == []


@pytest.mark.parametrize("pools", [1, 2, 3, 4])
def test_in_pools_of_any_sizes(pools):
    for size in range(max(5, 3 * pools), 7 * pools + 1):
        state = drawn(size, "pools", {"pools": str(pools)})
        assert twice_running(state) == [], size


def test_rounds_stay_in_order_and_bouts_keep_their_numbers():
    state = drawn(5, "round-robin")
    order = places.running_order(state)
    assert [fixture.pairing.round for fixture in order] == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]
    assert [state.fixtures[bout].pairing for bout in range(1, 11)] == state.format.plan()
