"""Scenes: written, reached in turn, played, and known to nobody until then."""

import pytest

from tests import factories
from tests.factories import TournamentFactory, hand, state_of, undo
from tests.tournament.exports.occasions import READERS, content
from tests.tournament.views.visitors import form_on, game_master, player, spectator, text
from tournament.actions import scenes
from tournament.progress.story import Scene
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.results import results
from tournament.reports.vantage import SPECTATOR, Vantage

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(players=["Ann"], drawn=True)


def write(tournament, title, when, **rest):
    if isinstance(when, int):
        when = f"bout-{when}-{state_of(tournament).fixtures[when].serial}"
    game_master(tournament).fill_in("add-scene", title=title, when=when, **rest)
    return max(state_of(tournament).scenes)


def due(tournament):
    scene = game_master(tournament).get("bracket").context["scene_due"]
    return scene and scene.title


def headings(tournament, scope=None):
    told = chronicle(Vantage(tournament, SPECTATOR, state_of(tournament)), scope or Scope())
    return [each.heading for chapter in told.chapters for each in chapter.rounds]


def test_the_next_button_reaches_each_in_turn_and_the_chronicle_tells_them_so(tournament):
    places = {"Feast": "evening-1", "Taunt": 2, "Opening": "start-1", "Dawn": "start-2"}
    numbers = {title: write(tournament, title, when) for title, when in places.items()}
    gm, met = game_master(tournament), []
    for bout in 1, 2, None:
        met.append(due(tournament))
        gm.post("play-scene", numbers[met[-1]])
        assert due(tournament) is None
        if bout:
            factories.rule(tournament, bout)
    assert met == ["Opening", "Taunt", "Feast"]
    assert headings(tournament) == ["Opening", "Semi-finals", "Taunt", "Semi-finals", "Feast"]


def test_a_played_scene_is_on_every_page_until_somebody_rides_and_undo_hides_it(tournament):
    number = write(tournament, "Opening", "start-1", text="Trumpets.", note="Poison.", knights=[1])

    def pages():
        watching = spectator(tournament)
        return player(tournament, "Ann").read("mine"), watching.read("bracket")

    assert not any("Opening" in page for page in pages())
    game_master(tournament).post("play-scene", number)
    assert all("Trumpets." in page and "Poison." not in page for page in pages())
    assert "Poison." in game_master(tournament).read("bracket")
    factories.call(tournament, 1)
    assert not any("Trumpets." in page for page in pages())
    undo(tournament)
    undo(tournament)
    assert "Opening" not in spectator(tournament).read("chronicle")
    assert due(tournament) == "Opening"


def test_one_is_written_and_played_at_a_single_press_however_often_it_is_pressed(tournament):
    gm = game_master(tournament)
    posted = form_on(gm.get("add-scene"), gm.url("add-scene")) | {"title": "A riot", "play": ""}
    for _ in range(2):
        gm.post("add-scene", **posted)
    assert results(Vantage(tournament, SPECTATOR, state_of(tournament)))["scenes"] == [
        {"day": 1, "title": "A riot", "text": ""}
    ]


def test_a_skipped_scene_is_told_to_nobody_and_can_still_be_played(tournament):
    number, gm = write(tournament, "Opening", "start-1"), game_master(tournament)
    gm.post("play-scene", number, skip="")
    assert (due(tournament), headings(tournament)) == (None, [])
    assert "Opening" not in spectator(tournament).read("programme")
    gm.fill_in("edit-scene", number, play="")
    assert headings(tournament) == ["Opening"]


def test_a_skipped_scene_that_is_moved_comes_up_again(tournament):
    number, gm = write(tournament, "Opening", "start-1"), game_master(tournament)
    gm.post("play-scene", number, skip="")
    gm.fill_in("edit-scene", number, when="evening-1")
    factories.ride_day(tournament)
    assert due(tournament) == "Opening"


def test_riding_in_bulk_stops_at_a_bout_that_awaits_its_scene(tournament):
    write(tournament, "Taunt", 2)
    factories.ride_day(tournament)
    assert [result.bout for result in state_of(tournament).results] == [1]
    assert not game_master(tournament).get("bracket").context["controls"].can_ride_day


def test_a_redraw_sends_it_to_the_start_of_its_day_and_says_so(tournament):
    write(tournament, "Taunt", 2)
    page = game_master(tournament).fill_in("draw")
    assert "will now open the day instead: “Taunt”" in text(page)
    assert due(tournament) == "Taunt"
    undo(tournament)
    assert due(tournament) is None


def test_one_that_the_night_overtakes_comes_up_next_morning(tournament):
    write(tournament, "Feast", "evening-1")
    factories.ride_day(tournament)
    gm = game_master(tournament)
    assert "1 unplayed scene" in gm.read("night")
    gm.post("night", day=1)
    assert due(tournament) == "Feast"


def test_an_old_tab_reverts_nothing_and_loses_nothing_to_a_deletion(tournament):
    number, gm = write(tournament, "Feast", "evening-1", knights=[1, 2]), game_master(tournament)
    old = gm.get("edit-scene", number)
    gm.fill_in("edit-scene", number, text="Wine.", knights=[2, 3])
    gm.submit(old, "edit-scene", number, note="Poison.")
    scene = state_of(tournament).scenes[number]
    assert (scene.text, scene.note, scene.knights) == ("Wine.", "Poison.", (2, 3))
    gm.post("delete-scene", number)
    gm.submit(old, "edit-scene", number, text="Ale.")
    assert [scene.text for scene in state_of(tournament).scenes.values()] == ["Ale."]


def test_a_scene_that_is_too_long_is_refused_with_all_its_words(tournament):
    page = game_master(tournament).fill_in("add-scene", title="Saga", text="la " * 4000)
    assert "at most 10000 characters" in text(page)
    assert "la " * 3999 in text(page)


def test_a_knights_chronicle_has_only_the_scenes_that_concern_them(tournament):
    for title, knight in ("Mine", 1), ("Theirs", 2):
        scenes.write(hand(tournament), Scene(0, title, 1, knights=(knight,)), plays_now=True)
    assert headings(tournament, Scope(knight=1)) == ["Mine"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["markdown", "discord", "html", "xlsx", "json", "pdf"])
def test_exports_tell_what_was_played_and_nothing_more(tournament, kind):
    scenes.write(hand(tournament), Scene(0, "Opening", 1, "Trumpets", "Poison"), plays_now=True)
    scenes.write(hand(tournament), Scene(0, "Ambush", 2, "Arrows"))
    read = READERS[kind](content(Vantage(tournament, SPECTATOR, state_of(tournament)), kind))
    assert "Trumpets" in read
    assert not [word for word in ("Poison", "Ambush", "Arrows") if word in read]


def test_a_line_is_added_to_a_bout_and_struck_out_again(tournament):
    factories.rule(tournament, 1)
    gm, watching = game_master(tournament), spectator(tournament)
    gm.post("line", 1, line="The queen <b>rose</b>.")
    for page in watching.get("bout", 1), watching.get("chronicle"):
        assert b"The queen &lt;b&gt;rose" in page.content
    gm.post("line", 1, strike=state_of(tournament).remarks[1].serial)
    assert "The queen" not in watching.read("chronicle")
