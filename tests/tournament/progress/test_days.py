import pytest

from jousting.refusal import Refusal
from tests.tourneys import PITS, beat, bouts, call, drawn, favourites_win, hp, sleep
from tournament.limits import MOST_DAYS
from tournament.progress import calendar, care, honours, ledger, nights, roster, rulings, timetable
from tournament.progress.facts import Leaving
from tournament.progress.state import Stale


def days(state):
    return [timetable.day_of(state, bout) for bout in bouts(state)]


def all_wounded(size, **terms):
    state = drawn(size, ruleset=PITS, days=2, **terms)
    for knight in state.entrants:
        care.wound(state, knight, 5, "The road")
    return state


class TestNights:
    @pytest.mark.parametrize(
        ("recovery", "expected"),
        [("rest_days", [8, 7, 7]), ("nightly", [8] * 3), ("none", [7] * 3), ("full", [12] * 3)],
    )
    def test_a_bye_is_rest_and_a_ruling_is_not(self, recovery, expected):
        state = all_wounded(3, recovery=recovery)
        beat(state, 2, 3)
        sleep(state)
        assert [hp(state, knight) for knight in (1, 2, 3)] == expected

    def test_a_walkover_is_rest(self):
        state = all_wounded(3)
        rulings.excuse(state, 3, Leaving.WITHDRAWN)
        call(state, 2)
        assert not any(plan.rode for plan in nights.tonight(state))

    def test_luck_refills_whatever_heals(self):
        state = all_wounded(2, recovery="none")
        care.change_luck(state, 1, -2, "Dice at the inn")
        assert [plan.luck_refill for plan in nights.tonight(state)] == [2, 0]
        sleep(state)
        assert ledger.condition(state, 1).luck == 2

    def test_the_day_cannot_end_in_mid_bout(self):
        state = drawn(2)
        call(state, 1)
        with pytest.raises(Refusal, match="still being ridden"):
            sleep(state)

    def test_unridden_bouts_move_to_a_day_that_is_added(self):
        state = drawn(4)
        beat(state, 1, 4)
        sleep(state)
        assert (days(state), state.days) == ([1, 2, 2], 2)

    def test_no_day_follows_a_finished_tournament(self):
        state = drawn(2)
        beat(state, 1, 2)
        with pytest.raises(Stale):
            sleep(state)

    def test_the_last_possible_day_can_still_be_ridden(self):
        state = drawn(2)
        for _ in range(MOST_DAYS - 1):
            sleep(state)
        with pytest.raises(Refusal, match="60 days"):
            sleep(state)
        assert call(state, 1)


class TestTheInfirmary:
    def test_healing_beyond_full_is_not_saved_up(self):
        state = all_wounded(2)
        care.heal(state, 1, 50, "A potion")
        care.wound(state, 1, 1, "A brawl")
        assert hp(state, 1) == 11

    @pytest.mark.parametrize("treat", [care.heal, care.wound])
    def test_dice_that_come_to_less_than_nothing_do_nothing(self, treat):
        state = all_wounded(2)
        treat(state, 1, -2, "1d-3")
        assert hp(state, 1) == 7

    def test_the_dead_must_be_restored(self):
        state = all_wounded(2, deadly="yes", recovery="full")
        care.wound(state, 1, 99, "A brawl")
        sleep(state)
        with pytest.raises(Refusal, match="is dead"):
            care.heal(state, 1, 5, "A potion")
        care.restore(state, 1, 4)
        assert (hp(state, 1), ledger.is_fit(state, 1)) == (4, True)

    def test_new_stats_keep_the_wounds_and_leave_past_bouts_alone(self):
        state = drawn(3)
        beat(state, 2, 3, damage=4)
        roster.change_stats(state, 3, state.ruleset.read_stats({"hp": "20"}))
        assert (hp(state, 3), state.calls[2].entries[1].hp) == (16, 11)

    def test_stats_for_a_knight_who_has_gone_are_stale(self):
        state = drawn(2)
        with pytest.raises(Stale):
            roster.change_stats(state, 3, state.ruleset.read_stats({}))


class TestMoving:
    def test_a_bout_that_is_put_off_takes_what_it_feeds(self):
        state = drawn(8, days=3)
        calendar.move_bout(state, 1, 3)
        assert days(state) == [3, 1, 1, 1, 3, 2, 3]

    def test_a_round_moves_all_but_what_has_been_called(self):
        state = drawn(4, days=3)
        beat(state, 1, 4)
        calendar.move_stage(state, 1, 2)
        assert days(state) == [1, 2, 3]

    @pytest.mark.parametrize(("move", "final"), [(calendar.move_bout, 7), (calendar.move_stage, 3)])
    def test_nothing_goes_before_what_feeds_it(self, move, final):
        with pytest.raises(Refusal, match="on day 2"):
            move(drawn(8, days=3), final, 1)

    @pytest.mark.parametrize("day", [1, 4])
    def test_nothing_goes_to_the_past_or_beyond_the_end(self, day):
        state = drawn(4, days=3)
        sleep(state)
        with pytest.raises(Refusal, match="from 2 to 3"):
            calendar.move_bout(state, 1, day)

    def test_removing_a_day_brings_its_bouts_forward(self):
        state = drawn(4, days=3)
        calendar.move_bout(state, 1, 3)
        calendar.remove_last_day(state)
        assert (days(state), state.days) == ([2, 1, 2], 2)

    def test_today_cannot_be_removed(self):
        with pytest.raises(Refusal):
            calendar.remove_last_day(drawn(2))

    @pytest.mark.parametrize(
        "bring_forward",
        [lambda state: calendar.move_stage(state, 2, 1), calendar.remove_last_day],
        ids=["moved", "day removed"],
    )
    def test_a_swiss_round_brought_to_today_is_paired(self, bring_forward):
        state = drawn(4, "swiss", days=2)
        favourites_win(state)
        bring_forward(state)
        assert (days(state), honours.is_over(state)) == ([1, 1, 1, 1], False)

    def test_the_reset_cannot_be_put_off_before_it_is_needed(self):
        state = drawn(2, "double", days=2)
        calendar.add_day(state)
        with pytest.raises(Refusal, match="once it is needed"):
            calendar.move_stage(state, 3, 3)

    def test_the_reset_follows_a_grand_final_that_was_brought_forward(self):
        state = drawn(2, "double", days=2)
        calendar.move_stage(state, 2, 1)
        beat(state, 1, 2)
        assert timetable.unpaired_stages(state) == {3: 1}
        beat(state, 2, 1)
        assert timetable.is_due(state, 3)
