"""Ransoms that are changed, payments with a cause, and rough prices."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, hand, state_of, undo
from tests.herald import settled_page
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import purse
from tournament.purse import prices
from tournament.reports.purse import purse_report
from tournament.reports.vantage import GAME_MASTER, Vantage

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    """Ann's knight has beaten the fourth, for a ransom of 20."""
    tournament = TournamentFactory(players=["Ann", "Bob"], drawn=True)
    purse.open_purse(hand(tournament), shows_odds=False, ransom=20)
    factories.rule(tournament, 1)
    return tournament


def totals(tournament):
    state = state_of(tournament)
    report = purse_report(Vantage(tournament, GAME_MASTER, state))
    assert sum(row.total for row in report.all_accounts) == 0
    return {row.name.removeprefix("Sir Knight "): row.total for row in report.accounts}


def test_a_victor_may_waive_or_lower_a_ransom_but_not_raise_it(tournament):
    ann = player(tournament, "Ann")
    ann.fill_in("ransom", 1, waive="")
    assert totals(tournament) == {}
    assert "let Sir Knight 4 go free of ransom" in spectator(tournament).read("chronicle")
    assert "ask more than 20" in text(ann.fill_in("ransom", 1, coins=21))
    ann.fill_in("ransom", 1, coins=5)
    assert totals(tournament) == {"1": 5, "4": -5}
    game_master(tournament).fill_in("ransom", 1, coins=50)
    assert totals(tournament) == {"1": 50, "4": -50}


def test_nobody_else_may(tournament):
    player(tournament, "Bob").post("ransom", 1, waive="")
    assert totals(tournament) == {"1": 20, "4": -20}


def test_a_waiver_does_not_bind_a_new_victor(tournament):
    player(tournament, "Ann").fill_in("ransom", 1, waive="")
    factories.rule(tournament, 1, side=1)
    assert totals(tournament) == {"4": 20, "1": -20}


@pytest.mark.parametrize(("ransom", "said"), [(0, "with no ransom"), (7, "a ransom of 7 crowns")])
def test_a_challenge_says_beforehand_what_it_carries(tournament, ransom, said):
    game_master(tournament).fill_in("challenge", first=2, second=3, ransom=ransom)
    assert said in spectator(tournament).read("bout", 4)
    factories.rule(tournament, 4)
    assert totals(tournament).get("2", 0) == ransom


def test_a_payment_has_a_cause_and_can_be_undone(tournament):
    payment = {"payer": "knight-1", "payee": "knight-2", "coins": 8, "cause": "An old debt"}
    game_master(tournament).fill_in("pay", **payment)
    assert totals(tournament) == {"1": 12, "2": 8, "4": -20}
    assert "An old debt" in spectator(tournament).read("purse")
    assert "paid Sir Knight 2 8 crowns (“An old debt”)" in spectator(tournament).read("chronicle")
    undo(tournament)
    assert totals(tournament) == {"1": 20, "4": -20}


@pytest.mark.parametrize(
    ("price", "words"), [(98, "10 wins 9"), (150, "10 wins 15"), (7, "100 wins 7")]
)
def test_a_price_reads_as_what_a_stake_wins(price, words):
    assert prices.in_words(price) == words


def test_rough_prices_are_few_and_keep_their_order():
    found = [prices.rough_price(n / 100, 1 - n / 100, 0) for n in range(101)]
    assert found == sorted(found, reverse=True)
    assert set(found) == set(prices.ROUGH_PRICES)


def test_with_numbers_hidden_the_herald_sets_rough_prices_if_asked():
    tournament = TournamentFactory(players=["Ann"], drawn=True, hides_numbers=True)
    purse.open_purse(hand(tournament), shows_odds=True)
    ann = player(tournament, "Ann")
    assert "10 wins" not in settled_page(ann.client, ann.url("purse"))
    purse.open_purse(hand(tournament), shows_odds=True, gives_rough_prices=True)
    settled_page(ann.client, ann.url("purse"))
    page = ann.get("purse")
    runner = page.context["forms"][0].market.runners[0]
    assert "stands to win 4" in text(ann.submit(page, "bet", quote=runner.quote, stake=4))
