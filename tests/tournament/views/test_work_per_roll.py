"""What a roll and its page work out again, counted. The benchmarks time it."""

import re
from collections import Counter

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import escape

from jousting.bout import Bout
from tests import factories
from tests.factories import TournamentFactory, questions, state_of
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.brackets import FORMATS
from tournament.models import states
from tournament.progress import places, timetable
from tournament.progress.draw import DrawOrder, Seeding
from tournament.reports import cards
from tournament.reports.vantage import Vantage
from tournament.templatetags import _cards, _doorless, figures

pytestmark = pytest.mark.django_db

COUNTED = {
    "replays": [(Bout, "__init__")],
    "cards built": [(cards, "_card"), (Vantage, "_card")],
    "parts rendered": [(_cards, "render_to_string"), (figures, "render_to_string")],
    "bouts looked at": [(places, "from_sources"), (timetable, "day_of")],
}


@pytest.fixture
def work(monkeypatch):
    done = Counter()

    def counting(kind, function):
        def counted(*arguments, **options):
            done[kind] += 1
            return function(*arguments, **options)

        return counted

    for kind, functions in COUNTED.items():
        for owner, name in functions:
            monkeypatch.setattr(owner, name, counting(kind, getattr(owner, name)))
    return done


def called(format_key, knights=24, **particulars):
    order = DrawOrder(Seeding.ROSTER, format_key)
    cup = TournamentFactory(knights=knights, days=1, draw=order, **particulars)
    bout = timetable.to_be_called(state_of(cup), 1)[0]
    factories.call(cup, bout)
    return cup, bout


@pytest.mark.parametrize("format_key", [key for key in FORMATS if key != "pools"])
def test_a_roll_works_out_again_only_its_own_bout(format_key, work):
    cup, bout = called(format_key, ruleset="points")
    own, watching = game_master(cup).client, spectator(cup).client
    own.get(cup.get_absolute_url())
    watching.get(cup.spectators_path)
    address, key = f"{cup.get_absolute_url()}bouts/{bout}/answer/", questions(cup, bout)[0]

    work.clear()
    with CaptureQueriesContext(connection) as queries:
        assert (
            own.post(address, {"question": key}, headers={"HX-Request": "true"}).status_code == 200
        )
    assert work["replays"] == 1
    assert work["cards built"] <= 1
    assert work["parts rendered"] <= 1
    assert work["bouts looked at"] <= 12
    assert len([query for query in queries if "SAVEPOINT" not in query["sql"]]) <= 9

    work.clear()
    watching.get(cup.spectators_path)
    assert (work["replays"], work["cards built"], work["parts rendered"]) == (0, 0, 0)


def test_the_end_of_a_bout_in_a_pool_looks_at_no_other_pool(work):
    cup, bout = called("pools", knights=48)
    work.clear()
    factories.rule(cup, bout)
    assert work["bouts looked at"] < 48


@pytest.mark.parametrize("format_key", ["single", "pools"])
def test_what_was_kept_for_one_reader_or_version_is_never_shown_to_another(format_key):
    cup, bout = called(format_key, knights=8, players=["Ann", "Bea"])
    readers = game_master(cup), player(cup, "Ann"), spectator(cup), player(cup, "Bea")

    def brackets(order):
        pages = {each: each.client.get(each.url("bout", bout)).text for each in order}
        return {
            each: page.partition('id="bracket"')[2].partition('id="bout"')[0]
            for each, page in pages.items()
        }

    for change in (
        lambda: factories.amend(cup, 1, alias="The Green Knight"),
        lambda: type(cup).objects.filter(pk=cup.pk).update(hides_numbers=True),
        lambda: factories.amend(cup, 2, name="Dame Renamed"),
        lambda: factories.rule(cup, bout, damage=(1, 2)),
    ):
        before = brackets(readers)
        change()
        kept = brackets(readers[::-1])
        assert kept != before
        for reader in readers:
            states._remembered.clear()
            assert brackets([reader])[reader] == kept[reader]


@pytest.mark.parametrize("format_key", list(FORMATS))
def test_kept_markup_links_through_the_readers_own_door_and_keeps_typed_text(format_key):
    cup, bout = called(format_key, knights=8, players=["Ann"])
    factories.amend(cup, 2, name=f"Sir {_doorless.DOOR}")
    readers = player(cup, "Ann"), game_master(cup), spectator(cup)
    for reader in readers:
        page = reader.client.get(reader.url("bout", bout)).text
        doors = set(re.findall(r'href="([^"]*)bouts/\d+/', page))
        assert doors == {reader.home}
        assert _doorless.DOOR not in page
        assert escape(f"Sir {_doorless.DOOR}") in page
