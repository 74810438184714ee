"""Players who are not jousting."""

import pytest

from jousting.dice import Dice
from tests import factories
from tests.factories import TournamentFactory, amend, condition, hand, state_of, undo
from tests.tournament.views.visitors import game_master, player, text
from tournament.actions import care, days, knights, lineup, players, purse
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.herald.odds import conditions
from tournament.purse.betting import Pick
from tournament.views.menu import PAGES

pytestmark = pytest.mark.django_db


def with_a_squire(**given):
    tournament = TournamentFactory(players=["Ann"], drawn=True, **given)
    part = {"role": "Squire", "follows": 2, "cure": "2", "cures_a_day": 2, "favour": 1}
    game_master(tournament).fill_in("add-attendant", player="Pip", **part)
    care.treat(hand(tournament), [2], care.Treatment.WOUND, Dice.parse("5"), "A brawl")
    return tournament, player(tournament, "Pip")


def test_an_attendant_has_a_card_and_a_page_that_follows_a_knight():
    tournament, pip = with_a_squire()
    assert "Squire, following Sir Knight 2" in game_master(tournament).read("players")
    assert "You follow" in pip.read("mine")


def test_cures_run_out_come_back_with_the_morning_and_are_given_back_by_undo():
    tournament, pip = with_a_squire(rules={"recovery": "none"})
    said = [text(pip.post("cure", knight=2)) for _ in range(3)]
    assert "regains 2 HT" in said[0]
    assert "no cure left today" in said[2]
    assert condition(tournament, 2).wounds == 1
    undo(tournament)
    assert "1 of 2 left today" in pip.read("mine")
    days.end_day(hand(tournament), 1)
    assert "2 of 2 left today" in pip.read("mine")


def test_a_double_press_spends_one_cure_and_a_knight_in_the_lists_costs_none():
    tournament, pip = with_a_squire()
    page = pip.get("mine")
    for _ in range(2):
        pip.submit(page, "cure")
    factories.call(tournament, 2)
    assert "you still have your cure" in text(pip.post("cure", knight=2))
    assert "1 of 2 left today" in pip.read("mine")


def test_a_favour_is_a_modifier_for_one_bout_once_a_day():
    tournament, pip = with_a_squire()
    pip.post("favour", knight=2)
    assert "no favour left" in text(pip.post("favour", knight=3))
    assert [entry.modifier for entry in conditions(state_of(tournament), 2)[1]] == [1, 0]
    assert "Pip’s favour" in pip.read("bout", 2)


def test_a_player_who_is_no_attendant_has_neither():
    tournament, _ = with_a_squire()
    assert "no cure or favour" in text(player(tournament, "Ann").post("cure", knight=2))


def test_following_a_mystery_knight_gives_nothing_away():
    tournament, pip = with_a_squire(hides_numbers=True)
    amend(tournament, 2, name="Aaron", player="Xerxes", alias="The Black Knight")
    pages = [text(pip.post(route, knight=2)) for route in ("cure", "favour")]
    factories.call(tournament, 2)
    for page in *pages, pip.read("mine"):
        assert "The Black Knight" in page
        assert not [word for word in ("Aaron", "Xerxes", "regains") if word in page]
    assert "following The Black Knight" in game_master(tournament).read("players")


def test_an_attendant_bets_and_keeps_it_all_through_a_rename_and_an_archive():
    tournament, pip = with_a_squire()
    purse.open_purse(hand(tournament), shows_odds=False)
    purse.set_prices(hand(tournament), 2, {Pick(2, 2, 3): 100})
    page = pip.get("purse")
    quote = page.context["forms"][0].market.runners[0].quote
    pip.submit(page, "bet", quote=quote, stake=4)
    pip.post("cure", knight=2)
    renamed = tournament.players.get(name="Pip").pk
    game_master(tournament).fill_in("rename-player", renamed, name="Pippa")
    tournament.refresh_from_db()
    copy = import_archive(tournament.owner, write_archive(tournament))
    for visitor in pip, player(copy, "Pippa"):
        assert "1 of 2 left today" in visitor.read("mine")
        assert "Pippa stakes 4, where 10 wins 10" in visitor.read("purse")


def test_a_cure_that_is_not_dice_is_refused_with_the_rest_kept():
    page = game_master(TournamentFactory()).fill_in("add-attendant", player="Pip", cure="herbs")
    assert page.context["form"].errors.keys() == {"cure"}
    assert 'value="Pip"' in text(page)


def test_a_cure_and_a_favour_follow_a_rename():
    tournament, pip = with_a_squire()
    pip.post("cure", knight=2)
    pip.post("favour", knight=2)
    players.rename(hand(tournament), tournament.players.get(name="Pip").pk, "Philippa")
    gm = game_master(tournament)
    assert "Philippa’s favour" in gm.read("knight", 2)
    factories.ride_day(tournament)
    assert "Tended by Philippa" in gm.read("knight", 2)
    assert "Philippa" in gm.read("chronicle")
    assert "Pip" not in gm.read("chronicle")


def test_before_the_draw_an_attendant_with_every_gift_can_open_every_page():
    tournament = TournamentFactory(players=["Ann"])
    part = {"role": "Squire", "follows": 2, "cure": "2", "cures_a_day": 2, "favour": 1}
    game_master(tournament).fill_in("add-attendant", player="Pip", **part)
    pip = player(tournament, "Pip")
    assert "once the draw is made" in pip.read("mine")
    pages = [
        name for group in PAGES["player"] for name in group if name not in ("purse", "forecast")
    ]
    assert [pip.get(name).status_code for name in pages] == [200] * len(pages)


@pytest.mark.parametrize("way_in", ["entered", "substitute", "latecomer"])
def test_an_attendant_who_is_given_a_knight_in_another_case_keeps_one_link(way_in):
    tournament = TournamentFactory(knights=3, drawn=way_in != "entered")
    game_master(tournament).fill_in("add-attendant", player="Pip", cures_a_day=1, favour=0)
    newcomer = knights.Particulars("Sir New", state_of(tournament).sheets[1].stats, "pip")
    {
        "entered": lambda: knights.enter_one(hand(tournament), newcomer),
        "substitute": lambda: lineup.substitute(hand(tournament), 2, newcomer),
        "latecomer": lambda: lineup.admit_latecomer(hand(tournament), 4, newcomer),
    }[way_in]()
    assert [each.name for each in tournament.players.all()] == ["Pip"]
    assert state_of(tournament).entrants[4].player == "Pip"
