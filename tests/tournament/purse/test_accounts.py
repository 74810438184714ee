from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jousting.dice import Throw
from jousting.questions import Verdict
from tests.tourneys import GURPS, PITS, beat, call, drawn, favourites_win, recruit, rule
from tournament.brackets import FORMATS
from tournament.progress import (
    honours,
    lineup,
    nights,
    places,
    reopening,
    riding,
    rulings,
    settling,
)
from tournament.progress.facts import Leaving
from tournament.purse import betting, prices
from tournament.purse.accounts import TREASURY, Tariff, balances
from tournament.purse.betting import Bet, Fortune, Judge, Pick


def totals(state, tariff=None, bets=()):
    found = balances(state, tariff or Tariff(), bets)
    return {account: sum(amounts.values()) for account, amounts in found.items()}


def ridden(state, bout):
    call(state, bout).ride_to_end()
    settling.settle(state)
    return state.results[bout].winner


@pytest.mark.parametrize(
    ("to_win", "to_lose", "cut", "price"),
    [
        (0.5, 0.5, 0, 100),
        (0.25, 0.75, 0, 300),
        (0.25, 0.75, 10, 270),
        (0.3, 0.3, 0, 100),
        (0.6595, 0.3404, 0, 51),
        (0.001, 0.999, 0, 10_000),
        (0, 1, 0, 10_000),
        (1, 0, 0, 0),
    ],
)
def test_the_heralds_price_is_fair_less_the_cut_and_at_most_100_to_1(to_win, to_lose, cut, price):
    assert prices.herald_price(to_win, to_lose, cut) == price


def test_winnings_are_rounded_down():
    assert prices.winnings(7, 51) == 3


def test_fees_go_to_the_treasury_and_ransoms_to_the_winner():
    state = drawn(3)
    beat(state, 3, 2)

    assert totals(state, Tariff(entry_fee=5, ransom=20)) == {1: -5, 2: -25, 3: 15, TREASURY: 15}


def test_a_walkover_costs_no_ransom():
    state = drawn(2)
    rulings.excuse(state, 2, Leaving.WITHDRAWN)
    call(state, 1)

    assert totals(state, Tariff(ransom=20)) == {}


def test_tied_ranks_split_their_prizes_once_it_is_over():
    state, tariff = drawn(4), Tariff(prizes=(100, 50, 21, 10))
    beat(state, 1, 4)
    assert totals(state, tariff) == {}

    favourites_win(state)
    assert totals(state, tariff) == {1: 100, 2: 50, 3: 15, 4: 15, TREASURY: -180}


def test_a_disqualified_winner_gets_no_prize():
    state = drawn(2)
    beat(state, 1, 2)
    rulings.excuse(state, 1, Leaving.DISQUALIFIED)
    assert totals(state, Tariff(prizes=(100, 50))) == {2: 50, TREASURY: -50}


def test_a_bet_is_settled_by_the_result_and_unsettled_by_reopening():
    state = drawn(2)
    bets = [Bet("Ann", Pick(1, 1, 2), 10, 150), Bet("Bo", Pick(2, 1, 1), 10, 150)]
    lucky, unlucky = ("Ann", "Bo") if ridden(state, 1) == 1 else ("Bo", "Ann")
    assert totals(state, bets=bets) == {lucky: 15, unlucky: -10, TREASURY: -5}

    reopening.reopen(state, 1)
    assert totals(state, bets=bets) == {}
    assert Judge(state).fortune(bets[0].pick) is Fortune.OPEN


def give_walkover(state):
    rulings.excuse(state, 4, Leaving.WITHDRAWN)
    call(state, 1)


@pytest.mark.parametrize(
    "upset",
    [
        lambda state: rule(state, 1, 1),
        lambda state: rule(state, 1, None),
        give_walkover,
        lambda state: lineup.swap(state, 4, 3),
        lambda state: lineup.substitute(state, 4, recruit(state, "Sir New"), Random(0)),
    ],
    ids=["ruling", "no winner", "walkover", "swap", "substitute"],
)
def test_the_stake_is_returned(upset):
    state = drawn(4)
    upset(state)

    assert Judge(state).fortune(Pick(1, 1, 4)) is Fortune.RETURNED


def fought_on_foot(winning_side):
    state = drawn(2, both_down="on_foot")
    ride = call(state, 1)
    for answer in *map(Throw, (13, 13, 1, 1)), Verdict(winning_side):
        ride.answer(min(ride.bout.questions), answer)
    return state


@pytest.mark.parametrize(
    ("winning_side", "fortune"), [(0, Fortune.WON), (1, Fortune.LOST), (None, Fortune.RETURNED)]
)
def test_a_fight_on_foot_settles_a_bet_as_its_price_assumed(winning_side, fortune):
    assert Judge(fought_on_foot(winning_side)).fortune(Pick(1, 1, 2)) is fortune


def test_a_fight_on_foot_that_is_overruled_returns_the_stake():
    state = fought_on_foot(0)
    rule(state, 1, 2)

    assert Judge(state).fortune(Pick(1, 1, 2)) is Fortune.RETURNED


def test_a_bet_on_the_champion_waits_for_the_end_and_is_returned_if_one_is_named():
    state = drawn(4)
    assert Judge(state).fortune(Pick(4)) is Fortune.OPEN

    favourites_win(state)
    assert [Judge(state).fortune(Pick(k)) for k in (1, 4)] == [Fortune.WON, Fortune.LOST]

    honours.name_champion(state, 4)
    assert {Judge(state).fortune(Pick(k)) for k in (1, 4)} == {Fortune.RETURNED}


def test_betting_closes_at_the_first_roll():
    state = drawn(4)
    ride = call(state, 1)
    assert [betting.takes_bets(state, bout) for bout in (1, 2, 3, None)] == [
        True,
        True,
        False,
        True,
    ]

    ride.ride_pass()
    assert [betting.takes_bets(state, bout) for bout in (1, 2, None)] == [False, True, False]


@settings(max_examples=40)
@given(
    format_key=st.sampled_from(list(FORMATS)),
    ruleset=st.sampled_from([GURPS, PITS]),
    size=st.integers(4, 9),
    tariff=st.builds(
        Tariff,
        st.integers(0, 50),
        st.integers(0, 50),
        st.lists(st.integers(0, 999), max_size=12).map(tuple),
    ),
    seed=st.integers(0, 999),
)
def test_all_accounts_are_whole_coins_and_sum_to_zero(format_key, ruleset, size, tariff, seed):
    rng, bets = Random(seed), []
    state = drawn(size, format_key, ruleset=ruleset, days=3, both_down="both_lose")

    def bet_and_check():
        for bout in [None, *(fixture.bout for fixture in state.fixtures)]:
            if betting.takes_bets(state, bout):
                pick = rng.choice(betting.picks_in(state, bout))
                bets.append(Bet(rng.choice("AB"), pick, rng.randint(1, 99), rng.randint(1, 10_000)))
        amounts = list(totals(state, tariff, bets).values())
        assert all(type(amount) is int for amount in amounts)
        assert sum(amounts) == 0

    while not honours.is_over(state):
        bet_and_check()
        riding.ride_day(state, rng, with_players=True)
        begun = [call.bout for call in state.calls if places.is_begun(state, call.bout)]
        if begun and rng.random() < 0.3:
            reopening.reopen(state, rng.choice(begun))
            bet_and_check()
        if not honours.is_over(state):
            nights.end_day(state, rng)
    bet_and_check()
    assert all(Judge(state).fortune(bet.pick) is not Fortune.OPEN for bet in bets)
