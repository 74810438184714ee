"""What people type stays text."""

import pytest

from jousting.dice import Dice
from jousting.questions import Verdict
from tests import factories
from tests.factories import TournamentFactory, amend, hand, state_of
from tests.tournament.views.addresses import pages
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions import care, corrections, days, lineup
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.riding import cue

pytestmark = pytest.mark.django_db

MARKUP = "\"'><x-typed>{foe}{0}%s"


def assert_only_text(tournament):
    for visitor in game_master(tournament), player(tournament, MARKUP), spectator(tournament):
        for url in *pages(visitor, bouts=(1, 2), kinds=["discord"]), "/":
            response = visitor.client.get(url, {"full": "on"})
            if "html" in response["Content-Type"]:
                assert b"<x-typed" not in response.content, url


@pytest.mark.slow
@pytest.mark.parametrize("format_key", ["single", "pools"])
def test_markup_in_every_field_is_shown_as_text(format_key):
    tournament = TournamentFactory(name=MARKUP)
    for knight in range(1, 5):
        typed = dict.fromkeys(("player", "notes", "character"), MARKUP)
        amend(tournament, knight, name=f"{MARKUP}{knight}", **typed)
    amend(tournament, 4, alias=MARKUP)
    assert b"<x-typed" not in game_master(tournament).get("knights").content
    acting = hand(tournament)
    lineup.make_draw(acting, DrawOrder(Seeding.ROSTER, format_key))
    days.name_day(acting, 1, MARKUP)
    care.treat(acting, [1], care.Treatment.WOUND, Dice.parse("1"), MARKUP)
    corrections.give_modifier(acting, 1, 1, 1, MARKUP)
    corrections.declare(acting, 2, cue(state_of(tournament), 2), Verdict(0, (1, 1)), MARKUP)
    factories.call(tournament, 1)
    factories.throw(tournament, 1, 9)
    assert_only_text(tournament)
