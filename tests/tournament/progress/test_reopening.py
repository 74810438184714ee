import pytest

from jousting.dice import Throw
from tests.tourneys import PITS, beat, bouts, call, drawn, favourites_win, hp, rule, sleep
from tournament.progress import calendar, care, ledger, lineup, reopening, timetable
from tournament.progress.reopening import Dependents
from tournament.progress.state import Stale


def decided(state):
    return sorted(result.bout for result in state.results)


def chain_of_wounds():
    """Knight 2 carries a wound into a second bout, and knight 3 one from that into a third."""
    state = drawn(4, "round-robin")
    chain = beat(state, 1, 2, damage=3), beat(state, 2, 3, damage=2), beat(state, 3, 4)
    return state, chain, beat(state, 1, 4)


def test_clears_the_path_to_the_final_and_nothing_else():
    state = drawn(8)
    favourites_win(state)
    assert reopening.dependents(state, 1) == Dependents([5, 7], [], [])
    reopening.reopen(state, 1)
    assert decided(state) == [2, 3, 4, 6]


def test_follows_wounds_from_knight_to_knight():
    state, (first, second, third), unrelated = chain_of_wounds()
    assert reopening.dependents(state, first) == Dependents([], sorted([second, third]), [])
    reopening.reopen(state, first)
    assert (decided(state), hp(state, 2), hp(state, 3)) == ([unrelated], 11, 11)


def test_a_bout_kept_as_ridden_keeps_its_wounds_and_what_rests_on_them():
    state, (first, second, third), unrelated = chain_of_wounds()
    reopening.reopen(state, first, kept=[second])
    assert decided(state) == sorted([second, third, unrelated])
    assert (hp(state, 2), hp(state, 3)) == (11, 9)


def test_a_bout_whose_pairing_falls_cannot_be_kept():
    state = drawn(4)
    favourites_win(state)
    reopening.reopen(state, 1, kept=[3])
    assert decided(state) == [2]


def test_a_wound_healed_in_between_was_not_carried_and_the_healing_is_capped_afresh():
    state = drawn(3, "round-robin")
    first = beat(state, 1, 2, damage=3)
    care.heal(state, 2, 4, "A potion")
    second = beat(state, 2, 3)
    reopening.reopen(state, first)
    assert (decided(state), hp(state, 2)) == ([second], 11)


def test_follows_spent_luck():
    state = drawn(2, ruleset=PITS, luck_on_attacks="no")
    ride = call(state, 1)
    for answer in *map(Throw, (7, 7, 6, 2)), "spend":
        ride.answer(min(ride.bout.questions), answer)
    for knight in 1, 2:
        care.heal(state, knight, 2, "A potion")
    challenge = lineup.challenge(state, 1, 2, 1)
    call(state, challenge)
    assert reopening.dependents(state, 1).by_wounds == [challenge]
    reopening.reopen(state, 1)
    assert (ledger.condition(state, 1).luck, list(state.calls)) == (2, [])


def test_a_walkover_falls_with_the_bout_that_put_the_knight_out():
    state = drawn(3, "round-robin")
    first, second, _ = bouts(state)
    rule(state, first, 2, out=(False, True))
    assert call(state, second) is None
    reopening.reopen(state, first)
    assert (decided(state), ledger.is_fit(state, 3)) == ([], True)


def test_reopening_the_grand_final_takes_away_the_reset():
    state = drawn(2, "double")
    beat(state, 1, 2)
    final = beat(state, 2, 1)
    reopening.reopen(state, final)
    assert bouts(state, "final") == [final]


def test_it_is_ridden_today_in_todays_condition():
    state = drawn(4, days=3)
    beat(state, 1, 4, damage=5)
    sleep(state)
    care.wound(state, 1, 2, "A brawl")
    reopening.reopen(state, 1)
    called = call(state, 1).call
    assert (called.day, [entry.hp for entry in called.entries]) == (2, [9, 11])


def test_it_is_ridden_today_even_if_its_round_has_been_put_off():
    state = drawn(4, days=3)
    beat(state, 1, 4)
    calendar.move_stage(state, 1, 2)
    reopening.reopen(state, 1)
    assert timetable.is_due(state, 1)


@pytest.mark.parametrize("bout", [1, 2, 99], ids=["a bye", "unridden", "unknown"])
def test_only_a_called_bout_can_be_reopened(bout):
    with pytest.raises(Stale):
        reopening.reopen(drawn(3), bout)
