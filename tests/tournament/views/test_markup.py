"""What people type stays text."""

import pytest

from jousting.dice import Dice
from jousting.questions import Verdict
from tests import factories
from tests.factories import TournamentFactory, amend, hand, state_of
from tests.tournament.views.addresses import pages
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions import attendants, care, corrections, days, lineup, payments, purse, scenes
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Modifier, Span, Transfer
from tournament.progress.riding import cue
from tournament.progress.story import Attendant, Scene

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
    purse.open_purse(acting, shows_odds=False, coin=MARKUP, ransom=1)
    payments.pay(acting, Transfer("treasury", "knight-1", 1, MARKUP))
    attendants.appoint(acting, Attendant(0, MARKUP, MARKUP, follows=1, cure="1", favour=1))
    corrections.bestow(acting, Modifier(None, 1, 1, MARKUP, Span.TODAY))
    scenes.add_line(acting, 2, MARKUP)
    factories.call(tournament, 1)
    factories.throw(tournament, 1, 9)
    for plays_now in False, True:
        scene = Scene(0, MARKUP, 1 + plays_now, MARKUP, MARKUP, (1,))
        scenes.write(acting, scene, plays_now=plays_now)
    assert_only_text(tournament)
