"""A ruleset is one module and one line: everything else is built from what it declares."""

import json
import re
from io import BytesIO
from pathlib import Path

import jsonschema
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import call_command
from django.template import Context, Template
from openpyxl import load_workbook

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import factories
from tests.barrel_joust import BarrelJoust
from tests.factories import GameMasterFactory, TournamentFactory, finish, hand, state_of
from tests.herald import once_ready, settled_page
from tests.tournament.exports.occasions import SCHEMA
from tests.tournament.exports.test_chronicle import says
from tests.tournament.views.visitors import game_master, player, spectator
from tournament.actions import days, purse, riding, setup
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.exports import KINDS
from tournament.herald.odds import ready_odds
from tournament.models import Tournament
from tournament.models.states import load_state
from tournament.purse.betting import Fortune, Judge, picks_in
from tournament.reports.chronicle import wordings

pytestmark = pytest.mark.django_db

EVEN, FIRST_HITS = ("jab", "jab"), ("sweep", "jab")


@pytest.fixture(autouse=True)
def barrels(monkeypatch):
    monkeypatch.setitem(RULESETS, "barrels", BarrelJoust())


@pytest.fixture
def cup():
    """Ann's knight and Bo's meet in bout 1, which has been called."""
    made = TournamentFactory(ruleset="barrels", players=["Ann", "", "", "Bo"], drawn=True)
    factories.call(made, 1)
    return made


def strike(tournament, *passes):
    for stroke in (stroke for strokes in passes for stroke in strokes):
        chosen = riding.Submission(factories.questions(tournament, 1)[0], option=stroke)
        riding.make_move(hand(tournament), riding.answering(1, chosen))


def inputs(page, name):
    return re.findall(rf'name="{name}"\s+value="([^"]*)"', page)


def test_it_runs_a_tournament_through_forms_import_pages_and_exports(client):
    client.force_login(GameMasterFactory())
    assert "Points that win" in client.get("/tournaments/new/").text
    terms = {"name": "Tavern Cup", "ruleset": "barrels", "days": 2, "barrels-points": 4}
    client.post("/tournaments/new/", terms)
    tournament = Tournament.objects.get()
    home, gm = tournament.get_absolute_url(), game_master(tournament)

    roster = SimpleUploadedFile("brooms.csv", b"Knight;Player;Brawn\nTam;Ann;3\nWat;;1\n")
    gm.submit(gm.post("import", uploads=roster), "import-confirm")
    fill = {"how": "fill", "count": 4, "strength": "mixed", "style": "mixed"}
    client.post(f"{home}knights/generate/", fill)
    client.post(f"{home}draw/", {"seeding": "roster", "format": "single"})

    bracket = settled_page(client, home)
    assert "Brawn 3" in bracket
    assert "The herald’s odds" in bracket
    gm.post("step", 1, step="call", cue=inputs(bracket, "cue"))
    ann = player(tournament, "Ann")
    asked = ann.read("mine")
    assert "How does Tam strike?" in asked
    ann.post("answer", 1, question=inputs(asked, "question"), option="swing")
    assert "<b>Swing at" in spectator(tournament).read("bout", 1)

    finish(tournament)
    for page in ("", "knights/1/", "standings/", "rules/", "chronicle/?full=on", "infirmary/"):
        assert client.get(home + page).status_code == 200
    saved = {kind: client.get(f"{home}export/{kind}/").content for kind in KINDS}
    assert json.loads(saved["json"])["champion"] in saved["markdown"].decode()


def test_a_choice_is_secret_until_both_are_in(cup):
    strike(cup, ["sweep"])
    watching = spectator(cup)
    for page in (watching.read("bout", 1), watching.read("export", "json")):
        assert "sweep" not in page.lower()
    assert "<b>Sweep" not in player(cup, "Bo").read("mine")
    strike(cup, ["jab"])
    assert "<b>Sweep" in player(cup, "Bo").read("mine")


def test_a_win_on_points_is_told_as_one_everywhere(cup):
    strike(cup, FIRST_HITS, EVEN, EVEN)
    gm = game_master(cup)
    assert "Sir Knight 4: Beaten on points" in gm.read("bout", 1)
    chronicle = gm.read("chronicle", full="on")
    assert all(words in chronicle for words in ("scores 1", "broom", "stroke: Sweep"))
    assert says(chronicle, wordings.ON_POINTS + wordings.NARROWLY)
    results = gm.get("export", "json").json()
    jsonschema.validate(results, SCHEMA)
    assert (results["bouts"][0]["ending"], results["bouts"][0]["passes"]) == ("points", 3)
    workbook = load_workbook(BytesIO(gm.get("export", "xlsx").content))
    assert [row[2] for row in workbook["Passes"].values] == ["Pass", 1, 2, 3]


def test_a_win_on_points_settles_bets(cup):
    picks = picks_in(state_of(cup), 1)
    strike(cup, FIRST_HITS, EVEN, EVEN)
    assert list(map(Judge(state_of(cup)).fortune, picks)) == [Fortune.WON, Fortune.LOST]


def test_a_bout_with_no_dice_is_no_rest(cup):
    strike(cup, FIRST_HITS, EVEN, EVEN)
    days.end_day(hand(cup), 1)
    assert factories.condition(cup, 4).hp == 5


def test_the_forecast_rides_it(cup):
    purse.show_odds(hand(cup), shown=True)
    watching = spectator(cup)
    report = once_ready(
        lambda: ((r := watching.get("forecast").context["report"]).rows and r) or None
    )
    assert sum(row.wins.share for row in report.rows) == pytest.approx(1, abs=0.02)


class TestTheRulesThatATournamentHolds:
    def one_pass(self, monkeypatch, **terms):
        with monkeypatch.context() as patch:
            patch.setitem(RULESETS, "barrels", BarrelJoust(passes=1))
            return TournamentFactory(ruleset="barrels", drawn=True, **terms)

    def test_they_need_not_be_those_listed(self):
        short = BarrelJoust(passes=1)
        made = setup.create(GameMasterFactory(), "Cup", short, 1, short.read_rules({}))
        assert load_state(Tournament.objects.get(pk=made.pk)).ruleset == short

    def test_they_travel_in_its_archive_with_its_bouts(self, monkeypatch):
        made = self.one_pass(monkeypatch)
        factories.call(made, 1)
        strike(made, EVEN, FIRST_HITS)
        restored = state_of(import_archive(made.owner, write_archive(made)))
        assert restored.ruleset == BarrelJoust(passes=1)
        assert restored.results[1] == state_of(made).results[1]

    @pytest.mark.parametrize("content", [{"passes": "x"}, {"brooms": 2}, "x", 0])
    def test_an_archive_with_impossible_ones_is_refused(self, cup, content):
        Tournament.objects.update(ruleset_content=content)
        with pytest.raises(Refusal, match="rules"):
            import_archive(cup.owner, write_archive(cup))

    def test_odds_are_not_shared_between_rules_of_one_key(self, monkeypatch):
        def chances_of_being_out(tournament):
            return once_ready(lambda: ready_odds(state_of(tournament), 1)).out

        frail = [factories.RecruitFactory(ruleset="barrels", typed={"hp": 2}) for _ in range(4)]
        usual = TournamentFactory(ruleset="barrels", knights=frail, drawn=True)
        short = self.one_pass(monkeypatch, knights=frail)
        assert chances_of_being_out(usual) != chances_of_being_out(short)


def test_only_dice_of_six_sides_have_pips():
    drawn = Template("{% dice faces 20 %}|{% dice faces %}").render(Context({"faces": [4]}))
    twenty, six = drawn.split("|")
    assert ('d20">4<' in twenty, "die-4" in twenty, "die-4" in six) == (True, False, True)


def test_it_rides_from_the_command_line(capsys):
    call_command("play", "--ruleset=barrels", "--generate=5", "--seed=1", "--json")
    assert json.loads(capsys.readouterr().out)["ruleset"] == "barrels"
    call_command("joust", "barrels", "Tam: brawn=1", "Wat: brawn=2", "--seed=1")
    assert "broom" in capsys.readouterr().out


def test_the_example_in_the_manual_is_a_whole_ruleset(monkeypatch, capsys):
    manual = (Path(__file__).parents[1] / "docs/architecture.md").read_text("utf-8")
    example = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], example)
    monkeypatch.setitem(RULESETS, "helms", example["Helms"]())
    call_command("odds", "helms", "Ann", "Bors", "--json")
    chances = json.loads(capsys.readouterr().out)
    assert chances["first"] == pytest.approx(chances["second"])
    call_command("play", "--ruleset=helms", "--generate=8", "--seed=1", "--json")
    assert "points" in {bout["ending"] for bout in json.loads(capsys.readouterr().out)["bouts"]}
