import pickle

import pytest

from tests.tourneys import drawn, hp
from tournament.progress import care, lineup, places
from tournament.progress.state import State


@pytest.mark.parametrize("copy", [State.copy, State.scratch_copy])
def test_what_is_worked_out_for_a_copy_leaves_the_original_alone(copy):
    state = drawn(4)
    assert (hp(state, 1), len(places.running_order(state))) == (11, 3)
    twin = copy(state)

    care.wound(twin, 1, 5, "A fall on the stairs")
    lineup.challenge(twin, 1, 2, day=1)

    assert (hp(twin, 1), len(places.running_order(twin))) == (6, 4)
    assert (hp(state, 1), len(places.running_order(state))) == (11, 3)


def test_a_fact_that_is_struck_out_no_longer_counts():
    state = drawn(4)
    care.wound(state, 1, 5, "A fall on the stairs")
    bout = lineup.challenge(state, 1, 2, day=1)
    assert (hp(state, 1), len(places.running_order(state))) == (6, 4)

    state.strike(state.wounds.of(1), state.fixtures.of(bout))

    assert (hp(state, 1), len(places.running_order(state))) == (11, 3)


def test_a_state_can_be_sent_to_another_process():
    state = drawn(5)
    care.wound(state, 1, 5, "A fall on the stairs")
    sent = pickle.loads(pickle.dumps(state))
    assert (sent.standing(), sent.entrants) == (state.standing(), state.entrants)
    assert (sent.last_serial, hp(sent, 1)) == (state.last_serial, 6)


def test_a_state_is_built_from_very_many_facts_of_one_knight():
    """An archive can hold this many, and copying them all for each would take an hour."""
    state = drawn(2)
    care.wound(state, 1, 1, "A fall on the stairs")
    many = state.wounds.of(1) * 500_000
    assert State(state.ruleset, standing=many).wounds.of(1) == many
