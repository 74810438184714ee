"""Healing, harm and luck outside the lists, and knights leaving and coming back."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, condition, state_of, stored
from tests.tournament.views.visitors import form_on, spectator, text
from tests.tourneys import PITS

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(drawn=True, ruleset=PITS)


def test_several_knights_are_wounded_by_dice_with_a_cause(tournament, gm):
    gm.fill_in("infirmary", treatment="wound", amount="1d6", cause="A brawl", knights=[1, 2])
    assert [condition(tournament, k).wounds in range(1, 7) for k in (1, 2, 3)] == [
        True,
        True,
        False,
    ]
    assert "A brawl" in spectator(tournament).read("knight", 2)


def test_dice_of_several_kinds_are_added_up(tournament, gm):
    gm.fill_in("infirmary", treatment="wound", amount="3 + D2 + 1W3", knights=[1])
    assert condition(tournament, 1).wounds in range(5, 9)


@pytest.mark.parametrize(("loss", "gain"), [("wound", "heal"), ("spend_luck", "grant_luck")])
def test_a_gain_stops_at_the_maximum(tournament, gm, loss, gain):
    whole = condition(tournament, 1)
    gm.post("infirmary", treatment=loss, amount=1, knights=1)
    assert condition(tournament, 1) != whole
    gm.post("infirmary", treatment=gain, amount=9, knights=1)
    assert condition(tournament, 1) == whole


@pytest.mark.parametrize(
    ("amount", "message"),
    [("lots", "not a number or dice"), ("101d6", "from 1 to 100 dice"), ("0", "change nothing")],
)
def test_a_bad_amount_keeps_the_ticks(gm, amount, message):
    page = gm.fill_in("infirmary", amount=amount, knights=[2, 3])
    typed = form_on(page, gm.url("infirmary"))
    assert message in text(page)
    assert (typed["amount"], typed["knights"]) == ([amount], ["2", "3"])


def test_nobody_is_treated_if_one_of_them_is_riding(tournament, gm):
    factories.call(tournament, 2)
    before = stored(tournament)
    page = gm.fill_in("infirmary", treatment="wound", amount=1, knights=[1, 2])
    assert "is riding bout 2" in text(page)
    assert stored(tournament) == before


def test_a_knight_who_is_out_is_restored_to_no_more_than_full(tournament, gm):
    gm.post("infirmary", treatment="wound", amount=99, knights=1)
    page = gm.submit(gm.get("knight", 1), "restore", 1, hp=13)
    assert "from 1 to 12" in text(page)
    gm.submit(page, "restore", 1, hp=5)
    assert (condition(tournament, 1).hp, condition(tournament, 1).out) == (5, False)


@pytest.mark.parametrize("reason", ["withdrawn", "disqualified"])
def test_a_knight_leaves_and_is_reinstated(tournament, gm, reason):
    gm.submit(gm.get("knight", 1), "excuse", 1, reason=reason)
    assert reason.capitalize() in spectator(tournament).read("knights")
    gm.post("reinstate", 1)
    assert not state_of(tournament).absences


def test_a_treatment_says_how_it_has_left_the_knight(gm):
    page = gm.post("infirmary", treatment="wound", amount=5, knights=2)
    assert "Wounded: Sir Knight 2, 5 (now 7 of 12)." in text(page)


def test_those_still_in_come_before_the_eliminated(tournament, gm):
    factories.rule(tournament, 1, side=1, damage=(1, 1))
    infirmary, night = gm.get("infirmary").context, gm.get("night").context
    assert [knight.number for knight in infirmary["knights"]] == [2, 3, 4, 1]
    assert [(each.knight.number, each.is_eliminated) for each in night["lines"]] == [
        (4, False),
        (1, True),
    ]


def test_a_challenge_offers_the_fit_first_and_marks_the_rest(gm):
    gm.post("infirmary", treatment="wound", amount=99, knights=1)
    page = gm.get("challenge")
    offered = form_on(page, gm.url("challenge"))
    assert (offered["first"], offered["second"]) == (["2"], ["3"])
    assert "Sir Knight 1 (unfit to ride)" in text(page)


def test_once_the_day_is_ridden_the_infirmary_leads_on_to_the_night(tournament, gm):
    assert "End day 1…" not in gm.read("infirmary")
    factories.ride_day(tournament)
    assert "End day 1…" in gm.read("infirmary")
