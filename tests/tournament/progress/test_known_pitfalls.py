"""Faults that other bracket tools have had. Wounds make them everyday events here."""

from random import Random

import pytest

from jousting.bout import Ending
from tests.tourneys import (
    beat,
    bouts,
    call,
    drawn,
    favourites_win,
    pairs,
    ranks,
    recruit,
    rule,
    sleep,
)
from tournament.brackets.pairing import Vacancy
from tournament.progress import care, honours, lineup, nights, places, reopening, rulings, settling
from tournament.progress.facts import Leaving

BYE, NOBODY, UNKNOWN = Vacancy.BYE, Vacancy.NOBODY, Vacancy.UNKNOWN


def test_the_first_loser_of_three_faces_a_bye_and_moves_on_at_once():
    state = drawn(3, "double")
    beat(state, 2, 3)
    assert pairs(state, "losers") == [(BYE, 3), (UNKNOWN, 3)]


def test_an_opponent_not_yet_known_is_no_bye():
    state = drawn(3, "double")
    assert pairs(state, round=2) == [(1, UNKNOWN)]
    assert list(state.results) == [state.results[1]]


def at_the_grand_final(**options):
    state = drawn(2, "double", options)
    beat(state, 1, 2)
    return state


def test_the_reset_is_ridden_when_the_unbeaten_finalist_loses():
    state = at_the_grand_final()
    beat(state, 2, 1)
    assert not honours.is_over(state)
    beat(state, 1, 2)
    assert (honours.champion(state), ranks(state)) == (1, {1: 1, 2: 2})


@pytest.mark.parametrize(("reset", "winner"), [("yes", 1), ("no", 2)])
def test_no_reset_is_left_hanging(reset, winner):
    state = at_the_grand_final(reset=reset)
    beat(state, winner, 3 - winner)
    assert (len(bouts(state, "final")), honours.champion(state)) == (1, winner)


@pytest.mark.parametrize(
    "leave",
    [
        lambda state: rulings.excuse(state, 4, Leaving.WITHDRAWN),
        lambda state: care.wound(state, 4, 99, "A brawl"),
    ],
    ids=["withdrawn", "out"],
)
def test_an_absent_knight_gives_walkovers_among_the_losers_too(leave):
    state = drawn(4, "double")
    leave(state)
    nights.play_out(state, Random(0))
    own = [result for result in state.results if 4 in places.knights_in(state, result.bout)]
    assert [result.ending for result in own] == [Ending.WALKOVER] * 2
    assert ranks(state)[4] == 4


def test_two_semi_finals_with_no_winner_void_the_rest_and_rank_all_four():
    state = drawn(4, options={"third_place": "yes"})
    rule(state, 1, None)
    rule(state, 2, None)
    assert pairs(state, "third") == pairs(state, round=2) == [(NOBODY, NOBODY)]
    assert (honours.is_over(state), honours.champion(state)) == (True, None)
    assert ranks(state) == {1: 1, 2: 1, 3: 1, 4: 1}


def test_three_knights_with_a_bout_for_third_place_have_standings():
    state = drawn(3, options={"third_place": "yes"})
    favourites_win(state)
    assert ranks(state) == {1: 1, 2: 2, 3: 3}


def test_a_substitute_in_one_semi_final_leaves_the_others_winner_in_the_final():
    state = drawn(4)
    beat(state, 4, 1)
    lineup.substitute(state, 3, recruit(state, "Bors"), Random(0))
    assert pairs(state) == [(1, 4), (2, 5), (4, UNKNOWN)]


def test_a_circle_of_wins_is_strictly_ordered_with_its_reason():
    state = drawn(3, "round-robin")
    for winner, loser, damage in (1, 2, 3), (2, 3, 1), (3, 1, 2):
        beat(state, winner, loser, damage)
    rows = honours.standings(state)
    assert [(row.knight, row.rank) for row in rows] == [(3, 1), (1, 2), (2, 3)]
    assert {row.reason for row in rows} == {"Least damage taken"}


def test_swiss_of_three_gives_one_bye_each():
    state = drawn(3, "swiss", {"rounds": "3"})
    favourites_win(state)
    assert sorted(knight for knight, foe in pairs(state) if foe is BYE) == [1, 2, 3]


def test_swiss_of_six_finishes_four_rounds_with_no_bye():
    for seed in range(10):
        state, rng = drawn(6, "swiss", {"rounds": "4"}), Random(seed)
        for bout in range(1, 13):
            rule(state, bout, rng.choice(places.occupants(state, bout)))
        assert honours.is_over(state)
        assert not any(BYE in pair for pair in pairs(state))


def test_swiss_drops_who_has_left_and_pairs_a_latecomer():
    state = drawn(4, "swiss", days=2)
    favourites_win(state)
    rulings.excuse(state, 3, Leaving.WITHDRAWN)
    lineup.admit_latecomer(state, 5, recruit(state, "Bors"), Random(0))
    sleep(state)
    assert pairs(state, round=2) == [(1, 2), (4, 5)]


def test_a_swiss_pairing_once_made_never_changes():
    state = drawn(4, "swiss")
    beat(state, 1, 3)
    beat(state, 2, 4)
    rule(state, 1, 3)
    settling.settle(state)
    assert pairs(state, round=2) == [(1, 2), (3, 4)]


def after_the_pools():
    state = drawn(8, "pools")
    favourites_win(state, "pool A")
    favourites_win(state, "pool B")
    assert pairs(state, round=1) == [(1, 3), (2, 4)]
    return state


def test_the_next_fit_knight_goes_through_for_a_qualifier_who_is_out():
    state = after_the_pools()
    care.wound(state, 4, 99, "A brawl")
    settling.settle(state)
    assert pairs(state, round=1) == [(1, 3), (2, 5)]


def test_a_qualifier_is_replaced_even_when_a_pool_mate_has_a_substitute():
    state = after_the_pools()
    lineup.substitute(state, 1, recruit(state, "Bors"), Random(0))
    rulings.excuse(state, 4, Leaving.WITHDRAWN)
    assert pairs(state, round=1) == [(9, 3), (2, 5)]


def test_qualifiers_are_fixed_once_the_knock_out_begins():
    state = after_the_pools()
    call(state, bouts(state)[0])
    rulings.excuse(state, 4, Leaving.WITHDRAWN)
    assert pairs(state, round=1) == [(1, 3), (2, 4)]


def test_a_place_left_empty_stays_so_once_it_has_given_a_walkover_further_on():
    state = drawn(6, "pools", {"pools": "3", "advance": "1"})
    for knight in 1, 6:
        rulings.excuse(state, knight, Leaving.WITHDRAWN)
    nights.play_out(state, Random(0))
    rulings.reinstate(state, 1)
    assert all(places.still_stands(state, called) for called in state.calls)


def test_a_reopened_pool_bout_clears_only_what_depended_on_it():
    state = drawn(16, "pools", {"advance": "1"})
    favourites_win(state)
    reopened, (own_semi_final, _, final) = bouts(state, "pool A")[0], bouts(state)
    reopening.reopen(state, reopened)
    undecided = {f.bout for f in state.fixtures if f.bout not in state.results}
    assert undecided == {reopened, own_semi_final, final}


@pytest.mark.parametrize(
    ("afresh", "second_round"), [(False, [(1, 2), (3, 4)]), (True, [(2, 3), (1, 4)])]
)
def test_reopening_a_swiss_bout_keeps_or_clears_the_later_rounds(afresh, second_round):
    state = drawn(4, "swiss")
    favourites_win(state)
    assert reopening.dependents(state, 1).later_rounds == [3, 4]
    reopening.reopen(state, 1, pair_afresh=afresh)
    beat(state, 3, 1)
    assert pairs(state, round=2) == second_round
    assert honours.is_over(state) != afresh
