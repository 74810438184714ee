"""Every format's pages, for small, awkward and large fields."""

import re

import pytest

from jousting.dice import Dice
from tests import factories
from tests.factories import TournamentFactory, state_of
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions import care
from tournament.brackets import FORMATS
from tournament.brackets.pairing import Vacancy
from tournament.limits import LARGEST_POOL
from tournament.progress import places
from tournament.progress.draw import DrawOrder, Seeding

pytestmark = pytest.mark.django_db


def drawn(format_key, size):
    size = {"pools": max(size, 4), "round-robin": min(size, LARGEST_POOL)}.get(format_key, size)
    order = DrawOrder(Seeding.ROSTER, format_key)
    return TournamentFactory(knights=size, players=["Ann"], draw=order)


def figures(page):
    return re.search(r'(?s)class="figures.*?(class="order"|id="bout")', page)[0]


def bouts_linked(visitor):
    def linked(page):
        return {int(number) for number in re.findall(r"/bouts/(\d+)/", figures(page))}

    first = visitor.get("bracket", tree=1)
    parts = range(1, len(first.context["bracket"].part_titles) + 1)
    return linked(first.content.decode()).union(
        *(linked(visitor.read("bracket", part=part, tree=1)) for part in parts)
    )


def check_pages(tournament):
    state = state_of(tournament)
    fixtures = {fixture.bout for fixture in state.fixtures}
    byes = {bout for bout in fixtures if Vacancy.BYE in places.occupants(state, bout)}
    assert bouts_linked(spectator(tournament)) == fixtures - byes
    for route in "standings", "programme", "screen":
        spectator(tournament).read(route)
    player(tournament, "Ann").read("mine")
    game_master(tournament).read("bout", max(fixtures), follow=1)


@pytest.mark.parametrize("size", [2, *(pytest.param(n, marks=pytest.mark.slow) for n in (13, 130))])
@pytest.mark.parametrize("format_key", FORMATS)
def test_every_bout_but_the_byes_is_on_the_bracket_at_the_draw_and_at_the_end(format_key, size):
    tournament = drawn(format_key, size)
    check_pages(tournament)
    check_pages(factories.finish(tournament))


def test_a_place_reached_by_a_bye_says_whose_it_will_be():
    tournament = TournamentFactory(knights=12, draw=DrawOrder(Seeding.ROSTER, "pools"))
    knock_out = spectator(tournament).get("bracket").context["bracket"].figures[-1]
    assert knock_out.rounds[1].cards[0].places[0].vacancy == "1st in pool A"


@pytest.mark.parametrize(("pools", "has_cells"), [(4, True), (5, False)])
def test_many_pools_show_their_cross_tables_only_on_request(pools, has_cells):
    order = DrawOrder(Seeding.ROSTER, "pools", {"pools": str(pools)})
    watcher = spectator(TournamentFactory(knights=20, draw=order))
    page = watcher.read("bracket")
    assert ('class="cell' in page, "The whole cross-table" in page) == (has_cells, not has_cells)
    assert 'class="cell' in watcher.read("bracket", tree=1)


def test_a_finished_round_is_up_to_date_whenever_it_is_looked_at():
    tournament = TournamentFactory(knights=4, days=2, drawn=True)
    for bout in 1, 2:
        factories.rule(tournament, bout)
    gm, watcher = game_master(tournament), spectator(tournament)
    assert "8/11" not in figures(gm.read("bracket", round=2))
    care.treat(factories.hand(tournament), [4], care.Treatment.WOUND, Dice.parse("3"), "")
    assert "8/11" in figures(gm.read("bracket", round=1))
    assert figures(gm.read("bracket", round=2, follow=4)).count("is-followed") == 1
    factories.amend(tournament, 4, alias="Nemo")
    gm.read("bracket", round=2)
    assert "Knight 4" not in figures(watcher.read("bracket", round=2))
