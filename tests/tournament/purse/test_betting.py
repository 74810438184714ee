import html
import re
from io import BytesIO
from random import Random

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from jousting.dice import Dice
from tests import tourneys
from tests.factories import TournamentFactory, finish, hand, ride_day, state_of
from tests.herald import once_ready, settled_page
from tests.tournament.views.visitors import game_master
from tournament.actions import care, purse
from tournament.actions.archives import import_archive
from tournament.actions.care import Treatment
from tournament.exports import export
from tournament.herald.odds import ready_odds
from tournament.models import PlacedBet, Purse, SetPrice
from tournament.progress import honours, lineup
from tournament.progress.state import Stale
from tournament.purse.betting import Fortune, Judge, Pick
from tournament.reports.chronicle import Scope
from tournament.reports.purse import purse_report
from tournament.reports.vantage import GAME_MASTER, SPECTATOR, Vantage

pytestmark = pytest.mark.django_db

TERMS = {
    "coin": "florins",
    "prizes": "100, 40",
    "entry_fee": 5,
    "ransom": 0,
    "limit": 20,
    "cut": 10,
}


@pytest.fixture
def tournament():
    """Odds are hidden, and the game master has priced the one bout."""
    tournament = TournamentFactory(knights=2, players=["Ann"], days=1, drawn=True)
    purse.open_purse(hand(tournament), shows_odds=False, **TERMS)
    purse.set_prices(hand(tournament), 1, {Pick(1, 1, 2): 150})
    return tournament


def players_page(tournament):
    return reverse("player:purse", args=[tournament.players.get().token])


def quotes(page):
    return [html.unescape(quote) for quote in re.findall(r'name="quote"\s+value="([^"]+)"', page)]


def bet(client, tournament, stake, quote=None, follow=False, **extra):
    url = players_page(tournament)
    quote = quote or quotes(client.get(url).text)[0]
    body = {"quote": quote, "stake": stake, "bout": 1, **extra}
    return client.post(f"{url}bet/", body, follow=follow)


def test_the_purse_is_off_until_the_game_master_opens_it(signed_in):
    tournament = TournamentFactory(players=["Ann"], drawn=True)
    client = signed_in(tournament)
    assert "honour alone" in client.get(players_page(tournament)).text

    client.post(reverse("gm:purse-terms", args=[tournament.pk]), {**TERMS, "prizes": "100 40;7"})

    assert "You owe <b>5 florins</b>" in client.get(players_page(tournament)).text
    assert Purse.of(tournament).tariff.prizes == (100, 40, 7)


@pytest.mark.parametrize("prizes", ["1,000", "ten", "-5", "2.5"])
def test_doubtful_prizes_are_refused_and_stay_typed(signed_in, tournament, prizes):
    url = reverse("gm:purse-terms", args=[tournament.pk])
    response = signed_in(tournament).post(url, {**TERMS, "prizes": prizes})

    assert response.status_code == 422
    assert f'value="{prizes}"' in response.text


def test_where_odds_are_hidden_only_the_game_masters_prices_are_offered(client, tournament):
    page = client.get(players_page(tournament)).text

    assert re.findall(r">10 wins (\d+)<", page) == ["15"]
    assert "data-pending" not in page


def test_the_game_master_sets_prices_on_the_page(signed_in, tournament):
    client = signed_in(tournament)
    client.post(reverse("gm:set-prices", args=[tournament.pk]), {"bout": 0, "bout-0-2": "7.25"})

    assert "10 wins 72" in client.get(players_page(tournament)).text


def test_shown_odds_are_priced_by_the_herald_less_the_cut(client, tournament):
    purse.set_prices(hand(tournament), 1, {})
    purse.show_odds(hand(tournament), shown=True)
    page = settled_page(client, players_page(tournament))

    assert re.findall(r">10 wins (\d+)<", page)[:2] == ["9", "9"]


def test_a_price_is_fixed_when_the_bet_is_placed(client, tournament):
    bet(client, tournament, 10)
    purse.set_prices(hand(tournament), 1, {Pick(1, 1, 2): 900})

    assert [(bet.stake, bet.price) for bet in PlacedBet.objects.all()] == [(10, 150)]


def test_the_limit_covers_all_of_a_players_bets_on_a_bout(client, tournament):
    bet(client, tournament, 15)
    response = bet(client, tournament, 6)

    assert "The limit is 20 florins, and you have 15 on it already." in response.text
    assert PlacedBet.objects.count() == 1


def test_a_double_tap_places_one_bet(client, tournament):
    for _ in range(2):
        assert bet(client, tournament, 5, csrfmiddlewaretoken="one-showing").status_code == 303

    assert PlacedBet.objects.count() == 1


@pytest.mark.parametrize(
    ("meanwhile", "refusal"),
    [
        (lambda t: purse.set_prices(hand(t), 1, {}), "That price has changed"),
        (
            lambda t: care.treat(hand(t), [2], Treatment.WOUND, Dice(0, bonus=9), "A brawl"),
            "has changed",
        ),
        (ride_day, "The betting on that has closed"),
    ],
)
def test_an_old_tab_cannot_bet_at_an_old_price(client, tournament, meanwhile, refusal):
    (quote,) = quotes(client.get(players_page(tournament)).text)
    meanwhile(tournament)

    assert refusal in bet(client, tournament, 5, quote, follow=True).text
    assert not PlacedBet.objects.exists()


@pytest.mark.parametrize(
    "mangle", [lambda q: q.replace(":150:", ":9000:"), lambda q: "9:9:9", str.upper]
)
def test_a_price_that_was_never_offered_is_refused(client, tournament, mangle):
    (quote,) = quotes(client.get(players_page(tournament)).text)

    assert bet(client, tournament, 5, mangle(quote)).status_code == 422
    assert not PlacedBet.objects.exists()


def test_the_game_master_can_strike_a_bet_out(signed_in, tournament):
    client = signed_in(tournament)
    bet(client, tournament, 5)
    client.post(reverse("gm:strike-bet", args=[tournament.pk]), {"bet": PlacedBet.objects.get().pk})

    assert not PlacedBet.objects.exists()


def test_the_archive_carries_the_purse(client, tournament):
    bet(client, tournament, 10)
    finish(tournament)
    archive = export(Vantage(tournament, GAME_MASTER), "archive", Scope()).content

    restored = import_archive(tournament.owner, archive)

    first, second = (purse_report(Vantage(each, GAME_MASTER)) for each in (tournament, restored))
    assert first.all_accounts == second.all_accounts
    assert "Ann’s bets" in [account.name for account in second.accounts]


def test_the_totals_are_in_the_chronicle_and_the_spreadsheet(tournament):
    vantage = Vantage(finish(tournament), SPECTATOR)

    told = export(vantage, "markdown", Scope()).content.decode()
    sheet = load_workbook(BytesIO(export(vantage, "xlsx", Scope()).content))["Purse"]

    assert f"Won, in florins: {vantage.champion.name} 95;" in told
    assert "treasury is 130 florins the poorer" in told
    assert [row[-1] for row in sheet.values] == ["Won or owed", 95, 35, -130]


def test_one_button_sets_the_heralds_prices_where_none_is_set(signed_in, tournament):
    client = signed_in(tournament)
    once_ready(lambda: ready_odds(state_of(tournament), 1))

    client.post(reverse("gm:copy-prices", args=[tournament.pk]))

    assert re.findall(r">10 wins (\d+)<", client.get(players_page(tournament)).text)[:2] == [
        "15",
        "9",
    ]


def test_no_price_is_filled_in_if_one_market_has_closed(tournament):
    with pytest.raises(Stale):
        purse.fill_in_prices(hand(tournament), {Pick(2, 1, 1): 90, Pick(1, 9, 2): 90})
    assert SetPrice.by_pick(tournament) == {Pick(1, 1, 2): 150}


def test_a_purse_opened_as_it_is_offered_takes_bets_at_the_heralds_odds(client):
    tournament = TournamentFactory(knights=2, players=["Ann"], days=1, drawn=True)
    game_master(tournament).fill_in("purse-terms")
    assert len(quotes(settled_page(client, players_page(tournament)))) == 4


def test_a_bet_that_was_lost_with_a_replaced_knight_stays_lost():
    state = tourneys.drawn(4, "round-robin")
    for foe in 2, 3:
        tourneys.beat(state, 1, foe)
    lineup.substitute(state, 1, tourneys.recruit(state, "Sir New"), Random(0))
    for winner, loser in (4, 5), (2, 3), (3, 4):
        tourneys.beat(state, winner, loser)
    tourneys.rule(state, next(f.bout for f in state.fixtures if f.bout not in state.results), None)
    assert honours.champion(state) == 1
    assert Judge(state).fortune(Pick(1)) is Fortune.LOST
