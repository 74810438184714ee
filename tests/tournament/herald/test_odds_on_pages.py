import re
from html import unescape

import pytest
from django.urls import reverse
from django.utils.html import strip_tags

from jousting.odds import Odds
from tests.factories import RecruitFactory, TournamentFactory, call, finish, hand, state_of, throw
from tests.herald import once_ready, settled_page
from tests.tournament.views.visitors import game_master
from tournament.actions import riding
from tournament.actions.riding import Step
from tournament.herald.odds import ready_odds
from tournament.progress.draw import DrawOrder
from tournament.progress.riding import cue
from tournament.reports.odds import bout_odds, forecast_report
from tournament.reports.vantage import GAME_MASTER, Vantage
from tournament.templatetags.odds import what_is_left
from tournament.wording import percent

pytestmark = pytest.mark.django_db


def articles_pair(**settings):
    ariosto = RecruitFactory(
        typed={"lance": 15, "shield": 15, "riding": 13, "ht": 12}, player="Ann"
    )
    gorespear = RecruitFactory(typed={"lance": 13, "shield": 12, "riding": 15, "ht": 12})
    return TournamentFactory(
        knights=[ariosto, gorespear], days=1, rolls_for_others=False, **settings
    )


def first_knights_chance(tournament):
    return once_ready(lambda: ready_odds(state_of(tournament), 1)).first


def test_the_bout_shows_its_odds_and_the_knight_the_risk(signed_in):
    tournament = articles_pair(drawn=True)
    client = signed_in(tournament)

    assert re.findall(r"(\d+%)</b>", settled_page(client, tournament.get_absolute_url())) == [
        "66%",
        "34%",
    ]
    put_out = ready_odds(state_of(tournament), 1).out
    for knight, wins, risk in zip((1, 2), ("66%", "34%"), map(percent, put_out), strict=True):
        page = settled_page(client, reverse("gm:knight", args=[tournament.pk, knight]))
        assert f"{wins} to win this bout, and {risk} to be left unfit" in unescape(strip_tags(page))


def test_in_mid_pass_the_odds_are_those_from_its_start():
    tournament = articles_pair(drawn=True)
    riding.make_move(hand(tournament), riding.stepping(1, cue(state_of(tournament), 1), Step.CALL))

    throw(tournament, 1, "13")
    assert first_knights_chance(tournament) == pytest.approx(0.659517043)
    throw(tournament, 1, "8")
    assert first_knights_chance(tournament) < 0.6595


def test_no_odds_are_shown_beside_a_knight_who_has_fallen(signed_in):
    tournament = articles_pair(drawn=True)
    riding.make_move(hand(tournament), riding.stepping(1, cue(state_of(tournament), 1), Step.CALL))
    throw(tournament, 1, "10")
    throw(tournament, 1, "15")

    page = signed_in(tournament).get(tournament.get_absolute_url()).content.decode()
    assert "Finish pass 1" in page
    assert 'id="odds-1"' not in page


@pytest.mark.parametrize(
    ("shows_odds", "hides_numbers", "is_shown"),
    [(False, False, False), (True, False, True), (True, True, False)],
)
def test_players_see_odds_only_if_allowed_and_nothing_is_hidden(
    client, shows_odds, hides_numbers, is_shown
):
    tournament = articles_pair(drawn=True, shows_odds=shows_odds, hides_numbers=hides_numbers)
    mine = tournament.players.get().get_absolute_url()

    for url in (mine, f"{mine}bracket/", f"{mine}knights/2/", f"{mine}bouts/1/"):
        assert ("%</b>" in settled_page(client, url)) == is_shown
    assert ("keeping the forecast close" not in client.get(f"{mine}forecast/").text) == is_shown


def test_the_forecast_is_there_before_the_draw_and_agrees_with_the_exact_odds():
    vantage = Vantage(articles_pair(), GAME_MASTER)

    def finished():
        report = forecast_report(vantage, DrawOrder())
        return report if report.progress == 1 else None

    report = once_ready(finished)

    # The worker's dice are not seeded: three margins are some six standard deviations.
    assert report.players.share == pytest.approx(0.6595, abs=3 * report.players.margin)
    assert [row.knight.number for row in report.rows] == [1, 2]
    assert finished() == report


def test_the_forecast_says_what_stands_in_its_way(signed_in):
    few, over = TournamentFactory(knights=3), finish(TournamentFactory(drawn=True))

    def page(tournament, query=""):
        return signed_in(tournament).get(reverse("gm:forecast", args=[tournament.pk]) + query).text

    assert "needs at least 4 knights" in page(few, "?format=pools")
    assert "nothing left to foretell" in page(over)


@pytest.mark.parametrize(("first", "neither"), [(0.484, 0.004), (0.236, 0.016), (0.5, 0)])
def test_the_percentages_shown_make_a_hundred(first, neither):
    second = what_is_left(Odds(first, 1 - first - neither, neither, (0, 0)))
    assert sum(round(100 * chance) for chance in (first, second, neither)) == 100


def test_a_called_bouts_odds_keep_the_house_rules_that_it_was_called_under():
    tournament = articles_pair(drawn=True, rules={"deadly": "yes"})
    call(tournament, 1)
    game_master(tournament).fill_in("settings", **{"gurps-deadly": []})
    state = state_of(tournament)
    assert not state.rules["deadly"]
    assert bout_odds(Vantage(tournament, GAME_MASTER, state), 1).is_deadly
