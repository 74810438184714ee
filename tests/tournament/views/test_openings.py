"""The game master sees whose links have been opened."""

import re
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.db.models import F
from django.test.utils import CaptureQueriesContext

from tests.factories import TournamentFactory, stored
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.models.openings import Opening

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(players=["Ann", "Bob"], drawn=True)


def told(visitor):
    """About Ann, then Bob."""
    return re.findall(r'class="opened[^>]*>([^<]*)', visitor.read("share").replace("\xa0", " "))


def writes_in(request, *args):
    with CaptureQueriesContext(connection) as queries:
        request(*args)
    return sum(query["sql"].startswith(("INSERT", "UPDATE")) for query in queries)


def test_a_link_is_unopened_then_fresh_then_dated_and_unopened_once_replaced(tournament):
    gm, ann = game_master(tournament), player(tournament, "Ann")
    assert told(gm) == ["Not opened yet"] * 2
    ann.get("standings")
    assert told(gm) == ["Opened just now", "Not opened yet"]
    Opening.objects.update(at=F("at") - timedelta(minutes=20))
    assert told(gm)[0] == "Opened 20 minutes ago"
    ann.get("mine")
    assert told(gm)[0] == "Opened just now"

    gm.post("replace-players-link", player=tournament.players.get(name="Ann").pk)
    ann.get("mine")
    assert told(gm)[0] == "Not opened yet"
    player(tournament, "Ann").get("mine")
    assert told(gm)[0] == "Opened just now"


def test_it_is_written_seldom_and_changes_nothing_of_the_tournament(tournament):
    gm, ann = game_master(tournament), player(tournament, "Ann")
    before = stored(tournament), gm.get("export", "archive").content
    assert [writes_in(ann.get, "mine") for _ in range(3)] == [1, 0, 0]
    assert (stored(tournament), gm.get("export", "archive").content) == before


def test_only_the_game_master_is_told_and_share_carries_no_players_link(tournament):
    ann = player(tournament, "Ann")
    ann.get("mine")
    assert told(ann) == told(spectator(tournament)) == []
    share = game_master(tournament).read("share")
    assert ann.key not in share
    assert ann.key not in repr(list(Opening.objects.values()))


def test_a_page_is_read_even_if_nothing_can_be_written(tournament):
    def full_disk(execute, sql, *rest):
        if sql.startswith("INSERT"):
            raise OperationalError("database or disk is full")
        return execute(sql, *rest)

    ann = player(tournament, "Ann")
    with connection.execute_wrapper(full_disk):
        assert ann.get("mine").status_code == 200
    assert not Opening.objects.exists()
