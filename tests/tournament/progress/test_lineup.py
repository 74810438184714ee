from itertools import combinations
from random import Random

import pytest

from jousting.refusal import Refusal
from tests.tourneys import (
    beat,
    call,
    drawn,
    entered,
    favourites_win,
    hp,
    pairs,
    ranks,
    recruit,
    rule,
)
from tournament.brackets.pairing import Vacancy
from tournament.progress import draw, honours, lineup, places, roster
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.state import Stale

BYE, UNKNOWN = Vacancy.BYE, Vacancy.UNKNOWN


def substitute(state, knight):
    lineup.substitute(state, knight, recruit(state, f"For {knight}"), Random(0))


class TestTheDraw:
    def test_by_skill_seeds_the_best_first(self):
        state = entered(3)
        roster.change_stats(state, 3, state.ruleset.read_stats({"lance": "18"}))
        draw.make_draw(state, DrawOrder(Seeding.SKILL), Random(0))
        assert pairs(state, round=1) == [(3, BYE), (1, 2)]

    def test_can_be_made_again_until_the_first_pass(self):
        state = drawn(5)
        call(state, 2)
        draw.make_draw(state, DrawOrder(), Random(1))
        call(state, 2).ride_pass()
        with pytest.raises(Stale):
            draw.unmake_draw(state)

    def test_unmaking_it_leaves_only_the_roster(self):
        state = drawn(5)
        draw.unmake_draw(state)
        assert state.standing() == entered(5).standing()

    @pytest.mark.parametrize(
        ("format_key", "size", "players", "separation"),
        [
            ("single", 13, 2, 4),
            ("single", 13, 4, 3),
            ("single", 9, 5, 2),
            ("double", 16, 3, 3),
            ("pools", 16, 4, 2),
            ("swiss", 9, 5, 2),
            ("round-robin", 6, 2, 5),
        ],
    )
    def test_keeps_the_players_knights_apart(self, format_key, size, players, separation):
        state = entered(size, players=range(1, players + 1))
        for seed in range(10):
            draw.make_draw(state, DrawOrder(Seeding.LOT, format_key, {}, True), Random(seed))
            seeds = [seat.seed for seat in state.seats if seat.knight <= players]
            assert (
                min(state.format.separation(*two) for two in combinations(seeds, 2)) == separation
            )


class TestSwaps:
    def test_a_bye_goes_with_the_place_and_results_stay(self):
        state = drawn(6)
        result = state.results[beat(state, 3, 6)]
        lineup.swap(state, 1, 5)
        assert pairs(state, round=2) == [(5, UNKNOWN), (2, 3)]
        assert state.results[result.bout] is result

    def test_a_knight_who_has_ridden_stays(self):
        state = drawn(4)
        beat(state, 1, 4)
        with pytest.raises(Refusal, match="already been called"):
            lineup.swap(state, 1, 2)

    def test_a_swiss_bye_stays_once_a_round_is_paired_from_it(self):
        state = drawn(3, "swiss", {"rounds": "3"})
        lineup.admit_latecomer(state, 4, recruit(state, "Bors"), Random(0))
        beat(state, 1, 2)
        with pytest.raises(Refusal):
            lineup.swap(state, 3, 4)


class TestSubstitutes:
    def test_takes_the_bouts_to_come_and_not_those_ridden(self):
        state = drawn(4)
        beat(state, 1, 4)
        substitute(state, 1)
        substitute(state, 5)
        assert pairs(state) == [(1, 4), (2, 3), (6, UNKNOWN)]

    def test_a_beaten_knight_has_no_place_to_give(self):
        state = drawn(4)
        beat(state, 1, 4)
        with pytest.raises(Refusal, match="no place left"):
            substitute(state, 4)

    def test_one_whose_place_is_overruled_still_gets_a_rank(self):
        state = drawn(4)
        beat(state, 1, 4)
        substitute(state, 1)
        rule(state, 1, 4)
        favourites_win(state)
        assert ranks(state)[5] == 5

    def test_a_knight_replaced_before_the_pools_ranks_last(self):
        state = drawn(8, "pools")
        substitute(state, 1)
        favourites_win(state)
        assert ranks(state)[1] == 9


class TestLatecomers:
    def test_takes_a_byes_place_and_results_stay(self):
        state = drawn(6, "double")
        result = state.results[beat(state, 3, 6)]
        assert lineup.open_seeds(state) == {8: 1, 7: 2}
        lineup.admit_latecomer(state, 7, recruit(state, "Bors"), Random(0))
        assert pairs(state, round=1)[2] == (2, 7)
        assert pairs(state, "losers", 1)[1] == (UNKNOWN, 6)
        assert state.results[result.bout] is result

    def test_a_bye_that_has_been_ridden_on_from_is_closed(self):
        state = drawn(5)
        call(state, 6)
        assert lineup.open_seeds(state) == {8: 1}
        with pytest.raises(Stale):
            lineup.admit_latecomer(state, 7, recruit(state, "Bors"), Random(0))


class TestChallenges:
    def test_wounds_are_real_and_standings_untouched(self):
        state = drawn(2, "round-robin")
        beat(state, 1, 2)
        before = honours.standings(state)
        challenge = lineup.challenge(state, 1, 2, 1)
        assert honours.is_over(state)
        rule(state, challenge, 2, damage=(4, 0))
        assert (hp(state, 1), honours.standings(state)) == (7, before)

    @pytest.mark.parametrize("arguments", [(1, 1, 1), (1, 9, 1), (1, 2, 2)])
    def test_needs_two_knights_and_a_day(self, arguments):
        with pytest.raises(Refusal):
            lineup.challenge(drawn(2), *arguments)

    def test_only_a_challenge_can_be_called_off(self):
        state = drawn(2)
        lineup.call_off(state, lineup.challenge(state, 1, 2, 1))
        assert len(places.running_order(state)) == 1
        with pytest.raises(Stale):
            lineup.call_off(state, 1)
