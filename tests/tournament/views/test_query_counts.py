"""The number of queries does not grow with the field."""

import pytest
from django.db import connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from tests import factories
from tests.factories import TournamentFactory, questions
from tests.tournament.views.addresses import pages
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.models import Tournament
from tournament.models.states import current_state

pytestmark = pytest.mark.django_db


def field_of(size, *, drawn=True):
    players = ["Ann", *(f"Player {n}" for n in range(size // 32))]
    tournament = TournamentFactory(knights=size, players=players, drawn=drawn)
    if drawn:
        factories.rule(tournament, 2, damage=(1, 2))
        factories.call(tournament, 1)
    return tournament


def forget(tournament, *, warm):
    """A new version, as another process would leave: no page of it has been made yet."""
    Tournament.objects.filter(pk=tournament.pk).update(version=F("version") + 1)
    if warm:
        current_state(Tournament.objects.get(pk=tournament.pk))


def count(request, *args):
    with CaptureQueriesContext(connection) as queries:
        assert request(*args).status_code < 500
    return len(queries)


def counts(tournament, *, warm):
    found, own_player = {}, f"/players/{tournament.players.earliest('pk').pk}/"
    for visitor in game_master(tournament), player(tournament, "Ann"), spectator(tournament):
        for url in pages(visitor):
            forget(tournament, warm=warm)
            queries = count(visitor.client.get, url.replace("/players/1/", own_player))
            found[url.replace(f"/{visitor.key}/", "/", 1)] = queries
    return found


@pytest.mark.slow
@pytest.mark.parametrize("warm", [True, False])
@pytest.mark.parametrize("drawn", [True, False])
def test_every_page_takes_as_many_queries_for_256_knights_as_for_4(drawn, warm):
    small, large = (counts(field_of(size, drawn=drawn), warm=warm) for size in (4, 256))
    assert small == large


def test_the_main_pages_and_a_roll_take_as_many_queries_for_256_knights_as_for_4():
    def measure(tournament):
        gm, ann = game_master(tournament), player(tournament, "Ann")
        for warm in True, False:
            for visitor, route in (
                (gm, "bracket"),
                (ann, "mine"),
                (spectator(tournament), "knights"),
            ):
                forget(tournament, warm=warm)
                yield count(visitor.client.get, visitor.url(route))
            roll = {"question": questions(tournament, 1)[0], "dice": 9}
            forget(tournament, warm=warm)
            yield count(gm.client.post, gm.url("answer", 1), roll)

    small, large = field_of(4), field_of(256)
    for tournament in small, large:
        Tournament.objects.filter(pk=tournament.pk).update(rolls_for_others=False)
    assert list(measure(small)) == list(measure(large))
    assert len(list(factories.state_of(large).replies)) == 2


def test_the_home_page_takes_as_many_queries_for_many_tournaments_as_for_one():
    tournament = TournamentFactory()
    client = game_master(tournament).client
    alone = count(client.get, "/")
    TournamentFactory.create_batch(3, owner=tournament.owner)
    assert count(client.get, "/") == alone
