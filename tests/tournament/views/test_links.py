"""Every link on every page leads somewhere, for whoever is shown it."""

import re
from html import unescape
from urllib.parse import parse_qs, urljoin, urlsplit

import pytest
from django.urls import resolve

from tests import contests, factories
from tests.factories import GameMasterFactory, TournamentFactory, state_of
from tests.tournament.views.addresses import allows
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions.story_sample import story_for
from tournament.brackets import FORMATS
from tournament.progress import timetable
from tournament.progress.draw import DrawOrder, Seeding

pytestmark = pytest.mark.django_db

LINK = re.compile(r'\s(?:href|hx-get)="([/?][^"#]*)')
POST = re.compile(r'\s(?:hx-post|method="post"\s+action)="(/[^"?#]*)')
NOT_PAGES = ("export", "unfurl", "events")


def follow_every_link(visitor):
    """Each must be a route, and one of each kind is opened. Gives the routes that were."""
    opened, waiting = set(), [visitor.home]
    while waiting:
        address = waiting.pop()
        _, _, path, query, _ = urlsplit(address)
        route = resolve(path)
        kind = route.url_name, frozenset(parse_qs(query))
        if kind in opened or route.namespace != visitor.door or route.url_name in NOT_PAGES:
            continue
        opened.add(kind)
        page = visitor.client.get(address, follow=True)
        assert page.status_code == 200, address
        links = {urljoin(address, unescape(link)) for link in LINK.findall(page.text)}
        waiting += sorted(link for link in links if not link.startswith("/static/"))
        for action in set(POST.findall(page.text)):
            assert action.startswith(visitor.home) or not resolve(action).namespace, address
            assert not resolve(action).namespace or allows(action, "POST"), action
    return {name for name, _ in opened}


def follow_as_everyone(tournament):
    """Gives the routes that all of them reached."""
    players = [player(tournament, each.name) for each in tournament.players.all()]
    visitors = game_master(tournament), *players, spectator(tournament)
    return set.intersection(*map(follow_every_link, visitors))


@pytest.mark.parametrize(
    "format_key",
    [key if key == "single" else pytest.param(key, marks=pytest.mark.slow) for key in FORMATS],
)
def test_links_lead_somewhere_in_mid_bout(format_key):
    order = DrawOrder(Seeding.ROSTER, format_key)
    cup = TournamentFactory(knights=9, players=["Ann"], draw=order)
    contests.a_melee(cup)
    factories.call(cup, timetable.to_be_called(state_of(cup), 1)[0])
    assert follow_as_everyone(cup) >= {"bracket", "bout", "knight", "contest"}


@pytest.mark.slow
def test_links_lead_somewhere_before_the_draw():
    assert follow_as_everyone(TournamentFactory(players=["Ann"])) >= {"knights", "knight"}


@pytest.mark.slow
def test_links_lead_somewhere_in_a_story_and_when_it_is_over():
    story = story_for(GameMasterFactory())
    assert "bout" in follow_as_everyone(story)
    factories.finish(story)
    assert follow_as_everyone(story) >= {"bout", "chronicle"}
