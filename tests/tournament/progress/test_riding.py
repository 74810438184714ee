from random import Random

import pytest

from jousting.bout import Ending
from jousting.dice import Throw
from jousting.questions import Verdict
from jousting.refusal import Refusal
from tests.tourneys import PITS, beat, call, drawn, hp, pairs, ranks, rule
from tournament.brackets.pairing import Vacancy
from tournament.progress import care, honours, ledger, lineup, places, riding, rulings
from tournament.progress.facts import Leaving
from tournament.progress.places import Phase
from tournament.progress.state import Stale


def throw(ride, *totals):
    for total in totals:
        ride.answer(min(ride.bout.questions), Throw(total))
    return ride


def titles(ride):
    return [(question.side, question.title) for question in ride.bout.questions.values()]


class TestCalling:
    def test_wounds_are_entered_as_they_come_and_carried_on(self):
        state = drawn(3)
        throw(call(state, 2), 12, 10)
        assert hp(state, 2) == 9
        throw(call(state, 2), 7, 12)
        assert call(state, 3).call.entries[1].hp == 9

    def test_a_bout_waits_for_its_knights_and_its_day(self):
        state = drawn(4, days=2)
        with pytest.raises(Stale):
            call(state, 3)
        beat(state, 1, 4)
        beat(state, 2, 3)
        with pytest.raises(Refusal, match="on day 2"):
            call(state, 3)

    def test_a_knight_rides_one_bout_at_a_time_and_the_infirmary_waits(self):
        state = drawn(2)
        challenge = lineup.challenge(state, 1, 2, 1)
        call(state, 1)
        with pytest.raises(Refusal, match="is riding bout 1"):
            call(state, challenge)
        with pytest.raises(Refusal, match="is riding bout 1"):
            care.heal(state, 1, 1, "")

    def test_a_second_click_is_stale(self):
        ride = call(drawn(2), 1)
        key = riding.question_key(ride.call, 1, ride.bout.questions[1])
        ride.answer(ride.find(key)[0], Throw(10))
        with pytest.raises(Stale):
            ride.find(key)

    def test_house_rules_are_fixed_by_the_call(self):
        state = drawn(2, both_down="both_lose")
        call(state, 1)
        state.set_terms(1, state.ruleset.read_rules({}))
        throw(call(state, 1), 13, 13, 1, 1)
        assert state.results[1].ending is Ending.NEITHER


class TestWhoAnswers:
    def test_the_other_knights_dice_follow_the_players(self):
        ride = call(drawn(2, players=[2]), 1)
        ride.carry_on(rolls_for_others=True)
        assert titles(ride) == [(0, "Joust"), (1, "Joust")]
        ride.answer(2, Throw(10))
        ride.carry_on(rolls_for_others=True)
        assert 1 in ride.bout.answers

    def test_a_pass_stops_at_a_players_luck(self):
        state = drawn(2, ruleset=PITS, players=[1], luck_on_attacks="no")
        ride = throw(call(state, 1), 7, 7, 6, 6)
        ride.ride_pass()
        assert titles(ride) == [(0, "Luck on the save")]
        ride.answer(*ride.bout.questions, "spend")
        assert [ledger.condition(state, knight).luck for knight in (1, 2)] == [1, 1]

    def test_riding_the_day_can_stop_at_the_players_knights(self):
        state = drawn(4, players=[1])
        assert riding.ride_day(state, Random(0), with_players=False) == 1
        assert places.phase(state, 1) is Phase.READY

    def test_riding_the_day_leaves_a_fight_on_foot_to_the_game_master(self):
        state = drawn(2, both_down="on_foot")
        throw(call(state, 1), 13, 13, 1, 1)
        assert riding.ride_day(state, Random(0), with_players=True) == 0
        call(state, 1).answer(5, Verdict(1, (2, 0)))
        assert (honours.champion(state), hp(state, 1)) == (2, 8)


class TestWalkovers:
    def test_none_is_given_before_the_call_so_a_potion_counts(self):
        state = drawn(2, ruleset=PITS)
        care.wound(state, 1, 99, "A brawl")
        care.heal(state, 1, 3, "A potion")
        assert call(state, 1).call.entries[0].hp == 3

    def test_a_gurps_knight_stays_out_however_healed(self):
        state = drawn(2)
        care.wound(state, 1, 99, "A brawl")
        care.heal(state, 1, 99, "A potion")
        assert call(state, 1) is None
        assert (state.results[1].winner, state.results[1].ending) == (2, Ending.WALKOVER)

    def test_what_follows_from_one_is_settled_at_once(self):
        state = drawn(3, "double")
        rulings.excuse(state, 3, Leaving.WITHDRAWN)
        call(state, 2)
        assert pairs(state, "losers", 2) == [(Vacancy.UNKNOWN, 3)]

    def test_a_bout_with_no_winner_gives_the_next_opponent_one(self):
        state = drawn(4)
        rule(state, 1, None)
        beat(state, 2, 3)
        assert call(state, 3) is None
        assert ranks(state) == {2: 1, 1: 2, 3: 2, 4: 2}


class TestTheChampion:
    def test_can_be_named_after_a_final_with_no_winner(self):
        state = drawn(2)
        rule(state, 1, None)
        assert (honours.is_over(state), honours.champion(state)) == (True, None)
        honours.name_champion(state, 2)
        assert (honours.champion(state), ranks(state)) == (2, {2: 1, 1: 2})

    def test_cannot_be_named_early(self):
        with pytest.raises(Refusal):
            honours.name_champion(drawn(2), 1)

    def test_once_named_is_untouched_by_a_challenge(self):
        state = drawn(2)
        rule(state, 1, None)
        honours.name_champion(state, 2)
        challenge = lineup.challenge(state, 1, 2, 1)
        rule(state, challenge, 2)
        rule(state, challenge, 1)
        assert honours.champion(state) == 2

    def test_once_named_gives_way_to_a_new_result(self):
        state = drawn(2)
        rule(state, 1, None)
        honours.name_champion(state, 2)
        rule(state, 1, 1)
        assert honours.champion(state) == 1


class TestRulings:
    def test_one_after_a_bout_keeps_its_passes_and_adds_damage(self):
        state = drawn(2)
        passes = throw(call(state, 1), 7, 12).bout.events
        rule(state, 1, 2, damage=(3, 1))
        assert list(state.results[1].events[: len(passes)]) == passes
        assert (honours.champion(state), hp(state, 1), hp(state, 2)) == (2, 8, 5)

    def test_a_new_winner_inherits_no_later_win(self):
        state = drawn(3)
        beat(state, 2, 3)
        beat(state, 2, 1, damage=4)
        rule(state, 2, 3)
        assert (places.phase(state, 3), pairs(state, round=2)) == (Phase.READY, [(1, 3)])
        assert hp(state, 1) == 11

    def test_one_that_keeps_the_winner_clears_nothing(self):
        state = drawn(3)
        beat(state, 2, 3)
        beat(state, 2, 1)
        rule(state, 2, 2, damage=(0, 2))
        assert honours.champion(state) == 2

    def test_a_bye_cannot_be_ruled_on(self):
        with pytest.raises(Refusal):
            rule(drawn(3), 1, 1)

    def test_withdrawing_in_mid_bout_yields_it_and_keeps_the_wounds(self):
        state = drawn(2)
        throw(call(state, 1), 10, 12)
        rulings.excuse(state, 1, Leaving.WITHDRAWN)
        assert (honours.champion(state), hp(state, 2)) == (2, 9)

    def test_a_reinstated_knight_rides(self):
        state = drawn(2)
        rulings.excuse(state, 1, Leaving.DISQUALIFIED)
        rulings.reinstate(state, 1)
        assert call(state, 1)

    def test_modifiers_add_up_and_are_fixed_by_the_call(self):
        state = drawn(2)
        for amount in 1, -2, 5:
            rulings.give_modifier(state, 1, 2, amount, "A favour")
        rulings.take_back_modifier(state, 1, state.modifiers[1].serial)
        assert [entry.modifier for entry in call(state, 1).call.entries] == [0, -1]
        with pytest.raises(Stale):
            rulings.give_modifier(state, 1, 2, 1, "Too late")
