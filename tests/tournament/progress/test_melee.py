"""The melee's rules, in memory."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jousting.dice import Throw
from jousting.events import PassBegan
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import tourneys
from tests.tourneys import PITS, drawn, hp
from tournament.forecast import simulate
from tournament.progress import (
    care,
    honours,
    ledger,
    nights,
    reopening,
    riding,
    roster,
    rulings,
    scenes,
)
from tournament.progress.contests import field, melee, order, planning, steps
from tournament.progress.draw import DrawOrder, make_draw
from tournament.progress.facts import Leaving, Modifier, Span
from tournament.progress.story import Scene
from tournament.purse.accounts import TREASURY, Heading, Tariff, balances

EVEN, FIRST_WINS, BOTH_FALL = (10, 10), (5, 12), (17, 17, 1, 1)
"""Dice of one GURPS pass between ordinary knights."""


def proclaimed(state, sides=None, **terms):
    """`sides` gives a side for each knight who rides. Otherwise all do."""
    planning.proclaim(state, replace(planning.USUAL_MELEE, takes_all=not sides, **terms))
    contest = state.contests[len(state.contests)]
    for knight, side in (sides or {}).items():
        who = planning.candidate(state, contest, f"knight-{knight}")
        planning.enter(state, replace(who, is_in=True, side=side))
    return contest


def begun(state, sides=None, **terms):
    return steps.begin(state, proclaimed(state, sides, **terms), Random(0))


def ride(state, contest, *dice):
    """One round, with these totals for each pair in turn."""
    for clash, totals in zip(melee.open_round(state, contest, Random(0)), dice, strict=True):
        encounter = melee.Encounter(state, clash, Random(0))
        for total in totals:
            encounter.answer(min(encounter.bout.questions), Throw(total))
        encounter.record()
    melee.judge(state, contest)


def winners(state):
    return [who.knight for who in field.contestants(state, 1) if who.rank == 1]


@given(st.lists(st.integers(0, 9), min_size=2, max_size=5), st.integers())
def test_as_many_pairs_as_can_be_are_made_across_sides(sizes, seed):
    sides = [[100 * side + n for n in range(size)] for side, size in enumerate(sizes)]
    pairs = list(melee.pairs_by_lot(sides, Random(seed)))
    assert len(pairs) == min(sum(sizes) // 2, sum(sizes) - max(sizes))
    assert all(first // 100 < second // 100 for first, second in pairs)
    assert len({knight for pair in pairs for knight in pair}) == 2 * len(pairs)


def test_any_foe_is_as_likely_as_another():
    rng = Random(1)
    met = Counter(next(melee.pairs_by_lot([[1], [2, 3, 4]], rng)) for _ in range(900))
    assert len(met) == 3
    assert all(250 < times < 350 for times in met.values())


def skilled(*skills):
    state = tourneys.entered(0)
    recruits = [tourneys.recruit(state, f"Sir {n}", lance=skill) for n, skill in enumerate(skills)]
    roster.enter(state, recruits, Random(0))
    make_draw(state, DrawOrder(), Random(0))
    return state


def test_sides_are_made_evenly_by_skill():
    state = skilled(10, 11, 12, 13, 14, 15, 16, 17)
    assert field.mounted(state, begun(state)) == [[1, 4, 5, 8], [2, 3, 6, 7]]


def test_knights_with_no_side_fill_up_round_those_who_were_given_one():
    state = skilled(10, 11, 12, 13)
    contest = begun(state, {4: 1, 3: 1, 2: None, 1: None})
    assert field.mounted(state, contest) == [[1, 2], [3, 4]]


def test_a_knight_keeps_a_side_that_is_moved_or_renamed_and_loses_one_that_goes():
    state = drawn(4)
    planning.proclaim(state, replace(planning.USUAL_MELEE, sides=("Red", "Blue", "Green")))
    for side in range(3):
        who = planning.candidate(state, state.contests[1], f"knight-{side + 1}")
        planning.enter(state, replace(who, side=side))
    planning.proclaim(state, replace(state.contests[1], sides=("Green", "Azure")))
    assert [who.side for who in field.contestants(state, 1)] == [None, 1, 0]


def test_players_knights_and_the_unfit_are_not_in_unless_put_in():
    state = drawn(5, players=[1])
    care.wound(state, 2, 99, "")
    rulings.excuse(state, 3, Leaving.WITHDRAWN)
    assert field.mounted(state, begun(state)) == [[4], [5]]


def test_who_falls_is_the_captive_of_a_foe_who_is_still_mounted():
    state = drawn(4)
    contest = begun(state)
    first, second = (clash.knights for clash in field.clashes(state, 1))
    ride(state, contest, FIRST_WINS, BOTH_FALL)
    assert list(field.captures(state)) == [(first[1], first[0])]
    assert field.mounted(state, contest) == [[first[0]], []]
    assert winners(state) == sorted([first[0], second[0]])
    assert hp(state, first[1]) == 11 - 7


@pytest.mark.parametrize("both_down", ["ride_again", "on_foot", "less_damage"])
def test_two_who_fall_together_both_leave_whatever_the_house_rule(both_down):
    state = drawn(2, both_down=both_down)
    ride(state, begun(state), BOTH_FALL)
    assert state.contests[1].ended
    assert winners(state) == []


@pytest.mark.parametrize(("sides", "won"), [({1: 0, 2: 1}, []), ({1: 0, 2: 1, 3: 1}, [2, 3])])
def test_after_the_last_round_the_side_with_most_riders_wins(sides, won):
    state = drawn(4)
    contest = begun(state, sides, rounds=2)
    ride(state, contest, EVEN)
    assert not state.contests[1].ended
    ride(state, contest, EVEN)
    assert state.contests[1].ended
    assert winners(state) == won


@pytest.mark.parametrize("ruleset", RULESETS)
def test_every_ruleset_rides_one_pass_a_pair_and_leaves_the_joust_alone(ruleset):
    state = drawn(9, ruleset=ruleset)
    before = honours.standings(state), list(state.results)
    steps.play_to_end(state, proclaimed(state), Random(2))
    clashes = field.clashes(state, 1)
    assert all(
        [e for e in clash.events if isinstance(e, PassBegan)] == [PassBegan(1)] for clash in clashes
    )
    for clash in clashes:
        assert not any(clash.fallen & set(c.knights) for c in clashes if c.round > clash.round)
    assert {(line.contest, line.bout) for line in state.wounds} <= {(1, None)}
    assert (honours.standings(state), list(state.results)) == before


def test_wounds_and_spent_luck_are_carried_into_the_next_round_and_the_joust():
    state = drawn(2, ruleset=PITS)
    contest = begun(state)
    (clash,) = field.clashes(state, 1)
    encounter = melee.Encounter(state, clash, Random(0))
    for total in 9, 4, 6:
        encounter.answer(min(encounter.bout.questions), Throw(total))
        encounter.carry_on(rolls_for_others=False)
    encounter.record()
    now = ledger.condition(state, 2)
    assert (now.wounds > 0, now.luck) == (True, 1)
    (later,) = melee.open_round(state, contest, Random(0))
    assert (later.entries[1].hp, later.entries[1].luck) == (now.hp, 1)


def test_a_knight_who_rode_a_pass_has_not_rested_and_one_who_waited_has():
    state = drawn(4, days=2)
    ride(state, begun(state, {1: 0, 2: 1, 3: 1}, rounds=1), EVEN)
    rode = {plan.knight for plan in nights.tonight(state) if plan.rode}
    assert rode == set(field.clashes(state, 1)[0].knights)


def test_a_lasting_modifier_counts_and_one_for_the_next_bout_is_saved():
    state = drawn(2)
    rulings.bestow(state, Modifier(None, 1, 2, "A charm", Span.TODAY))
    rulings.bestow(state, Modifier(None, 1, 1, "A favour", Span.NEXT_BOUT))
    ride(state, begun(state, rounds=1), (12, 10))
    assert field.clashes(state, 1)[0].entries[0].modifier == 2
    assert tourneys.call(state, 1).call.entries[0].modifier == 3


def test_a_knight_on_the_field_can_do_nothing_else():
    state = drawn(4, days=2)
    begun(state, {1: 0, 4: 1})
    for deed in (
        lambda: tourneys.call(state, 1),
        lambda: care.heal(state, 1, 1, ""),
        lambda: rulings.excuse(state, 1, Leaving.WITHDRAWN),
        lambda: tourneys.sleep(state),
        lambda: make_draw(state, DrawOrder(), Random(0)),
        lambda: begun(state, {1: 0, 2: 1}),
    ):
        with pytest.raises(Refusal, match=r"grand melee|side contest"):
            deed()
    assert list(riding.ridable(state)) == [2]


@pytest.mark.parametrize(
    ("size", "sides", "terms", "cause"),
    [
        (4, {1: 0}, {}, "at least two"),
        (4, {1: 0, 2: 0}, {}, "same side"),
        (4, None, {"day": 2}, "is on day 2"),
        (257, None, {}, "256 riders at most"),
    ],
)
def test_a_melee_that_cannot_be_ridden_says_why(size, sides, terms, cause):
    with pytest.raises(Refusal, match=cause):
        begun(drawn(size, days=2), sides, **terms)


def test_there_is_a_limit_to_the_contests():
    state = drawn(2)
    for _ in range(50):
        proclaimed(state)
    with pytest.raises(Refusal, match="50 side contests"):
        proclaimed(state)


def test_captives_pay_ransom_and_the_winning_side_shares_the_prize():
    state = drawn(4)
    ride(state, begun(state, {1: 0, 2: 0, 3: 1}, coins=(21,)), FIRST_WINS)
    ((captive, captor),) = field.captures(state)
    accounts = balances(state, Tariff(ransom=5), [])
    assert (accounts[captive][Heading.RANSOMS], accounts[captor][Heading.RANSOMS]) == (-5, 5)
    assert [accounts[each][Heading.PRIZES] for each in (1, 2, 3, TREASURY)] == [10, 10, 0, -20]


def test_reopening_a_bout_names_the_melee_that_its_wounds_went_into_and_keeps_it():
    state = drawn(4)
    tourneys.rule(state, 1, 1, damage=(3, 0))
    tourneys.rule(state, 2, 2)
    ride(state, begun(state, {2: 0, 1: 1}), FIRST_WINS)
    assert [reopening.dependents(state, bout).melees for bout in (1, 2)] == [[1], []]
    clashes = field.clashes(state, 1)
    reopening.reopen(state, 1)
    assert (field.clashes(state, 1), hp(state, 1)) == (clashes, 11 - 7)


def test_the_forecast_goes_round_a_melee_that_is_under_way():
    state = drawn(4, days=2)
    begun(state)
    assert simulate(state, DrawOrder(), 3, Random(0)).runs == 3
    assert field.running(state)


def test_a_contest_takes_its_turn_among_bouts_and_scenes():
    state = drawn(4)
    before = proclaimed(state, is_evening=False, bout=2, fixture=state.fixtures[2].serial)
    last = proclaimed(state)
    opening, feast = Scene(1, "Trumpets", 1), Scene(2, "The feast", 1, is_evening=True)
    assert [order.due(state, bout) for bout in (1, 2)] == [None, before]
    assert order.due(state, 2, opening) is None
    planning.call_off(state, before.contest)
    assert order.due(state, None, feast) == last


def test_a_contest_whose_bout_a_redraw_took_opens_its_day():
    state = drawn(4)
    contest = proclaimed(state, is_evening=False, bout=2, fixture=state.fixtures[2].serial)
    make_draw(state, DrawOrder(), Random(1))
    assert order.due(state, 1) == contest


def test_what_is_left_over_from_yesterday_keeps_its_order():
    state = drawn(4)
    contest = proclaimed(state, is_evening=False)
    feast, trumpets = Scene(2, "The feast", 1, is_evening=True), Scene(1, "Trumpets", 2)
    state.scenes = {1: trumpets, 2: feast}
    nights.end_day(state, Random(1))
    assert scenes.due(state, 1) == feast
    assert [order.due(state, 1, scene) for scene in (feast, trumpets)] == [contest, contest]
    assert order.due(state, 1, Scene(3, "Dawn", 1)) is None
