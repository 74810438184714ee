"""A secret choice is secret until both are in, and can be changed until then."""

import re
from io import BytesIO
from random import Random

import jsonschema
import pytest
from django.template import Context, Template
from openpyxl import load_workbook

from jousting.events import Chose
from jousting.odds.chances import Estimate
from tests import factories
from tests.factories import TournamentFactory, hand, state_of
from tests.tournament.exports.occasions import SCHEMA
from tests.tournament.views.visitors import game_master, player, spectator, text
from tournament.actions import journal
from tournament.actions.archives import import_archive
from tournament.actions.riding import Step
from tournament.archive.writing import write_archive
from tournament.brackets import FORMATS
from tournament.exports import KINDS
from tournament.forecast import simulate
from tournament.herald import forecasts
from tournament.progress import riding
from tournament.progress.draw import DrawOrder

pytestmark = pytest.mark.django_db

BREAKS, GLANCES = "base/steady_seat", "sinister_fess/steady_seat"


def called(ruleset="chainmail", players=("Ann", "Bo"), **terms):
    cup = TournamentFactory(
        ruleset=ruleset, knights=2, days=1, players=players, drawn=True, **terms
    )
    factories.call(cup, 1)
    cup.keys = factories.questions(cup, 1)
    return cup


def choose(cup, name, option):
    question = cup.keys[name != "Ann"]
    return text(player(cup, name).post("answer", 1, question=question, option=option))


def shown(cup):
    state = state_of(cup)
    return [e.key for e in riding.replay(state, state.calls[1]).events if isinstance(e, Chose)]


@pytest.mark.parametrize(
    ("ruleset", "one", "other"),
    [("chainmail", BREAKS, "helm/shield_low"), ("d20", "high", "braced")],
)
def test_nobody_else_can_tell_one_choice_from_another(ruleset, one, other, monkeypatch):
    monkeypatch.setattr("tournament.reports.odds.ready_odds", lambda *_: None)
    monkeypatch.setattr("django.middleware.csrf._mask_cipher_secret", lambda secret: "token")
    cup = called(ruleset, players=("Ann", "Bo"))
    gm, bo, watching = game_master(cup), player(cup, "Bo"), spectator(cup)

    def seen_after(option):
        choose(cup, "Ann", option)
        pages = [bo.read("mine"), watching.read("screen"), watching.read("export", "json")]
        pages += [gm.read("bout", 1), gm.read("export", "json"), gm.read("export", "markdown")]
        action = cup.actions.latest("pk")
        # The version and the cue count presses, whatever was chosen.
        return [re.sub(r"\d+", "", page) for page in pages], action.label, action.detail

    assert seen_after(one) == seen_after(other)
    assert "Your foe has chosen" in bo.read("mine")


def test_the_forecast_does_not_know_it():
    cup = called()
    choose(cup, "Ann", "helm/steady_seat")
    before = simulate(state_of(cup), DrawOrder(), 30, Random(1))
    choose(cup, "Ann", "chief_pale/lower_helm")
    assert simulate(state_of(cup), DrawOrder(), 30, Random(1)) == before


def test_it_can_be_changed_until_both_are_in_and_no_longer():
    cup = called()
    choose(cup, "Ann", GLANCES)
    assert "Base, steady seat. Waiting for Bo." in choose(cup, "Ann", BREAKS)
    page = choose(cup, "Bo", GLANCES)
    assert "chose <b>Base, steady seat</b>" in page
    assert "already been answered" in choose(cup, "Ann", GLANCES)
    assert shown(cup) == [BREAKS, GLANCES]


def test_undo_takes_back_a_change_and_an_archive_keeps_one():
    cup = called()
    choose(cup, "Ann", GLANCES)
    choose(cup, "Ann", BREAKS)
    restored = import_archive(cup.owner, write_archive(cup))
    assert "Base, steady seat. Waiting" in player(restored, "Ann").read("mine")
    journal.undo(hand(cup), cup.actions.latest("pk").number)
    assert "Sinister fess, steady seat. Waiting" in player(cup, "Ann").read("mine")


@pytest.mark.parametrize(
    ("posted", "cause"),
    [
        ({"option-of-aim": "helm", "option-of-position": "lean_left"}, "not allowed in this pass"),
        ({}, "Make your choice"),
    ],
)
def test_a_wrong_choice_is_refused(posted, cause):
    cup = called()
    assert cause in text(player(cup, "Ann").post("answer", 1, question=cup.keys[0], **posted))
    assert not state_of(cup).replies


def test_a_player_cannot_choose_for_the_foe():
    cup = called()
    ann, also = player(cup, "Ann"), {f"choice-{cup.keys[1]}": GLANCES}
    ann.post("answer", 1, question=cup.keys[0], option=BREAKS, **also)
    ann.post("answer", 1, question=cup.keys[1], option=GLANCES)
    assert len(state_of(cup).replies.of(1)) == 1


class TestTheGameMaster:
    def test_enters_both_in_one_press(self):
        cup = called(players=["Ann"])
        also = {f"choice-{cup.keys[1]}": GLANCES}
        game_master(cup).post("answer", 1, question=cup.keys[0], option=BREAKS, **also)
        assert shown(cup) == [BREAKS, GLANCES]

    def test_sees_their_own_choice_and_changes_it_with_the_last_press(self):
        cup = called(players=[])
        gm = game_master(cup)
        page = text(gm.post("answer", 1, question=cup.keys[0], option=GLANCES))
        assert f'value="{GLANCES}" selected' in page
        gm.post(
            "answer", 1, question=cup.keys[1], option=GLANCES, **{f"choice-{cup.keys[0]}": BREAKS}
        )
        assert shown(cup) == [BREAKS, GLANCES]

    def test_does_not_see_the_choice_of_their_knights_foe_nor_lose_it_to_chance(self):
        cup = called(players=["Ann"], rolls_for_others=False)
        choose(cup, "Ann", BREAKS)
        gm = game_master(cup)
        page = text(gm.post("answer", 1, question=cup.keys[0], option=""))
        assert "has already chosen" in page
        assert " selected>" not in page
        gm.post("answer", 1, question=cup.keys[1], option="")
        assert shown(cup)[0] == BREAKS

    def test_rides_a_pass_by_chance_but_not_with_the_space_bar(self):
        cup = called()
        assert 'id="next"' not in game_master(cup).read("bout", 1)
        factories.call(cup, 1, step=Step.PASS)
        assert len(state_of(cup).replies.of(1)) == 2


def test_a_hidden_foe_chooses_by_chance_and_is_shown_doing_so():
    cup = called("d20", players=["Ann"], hides_numbers=True)
    assert "Sir Knight 2" in choose(cup, "Ann", "high")
    assert len(spectator(cup).get("export", "json").json()["bouts"][0]["choices"]) == 2


def test_scores_and_choices_reach_the_pages_and_the_exports():
    cup = called()
    for passes in ((BREAKS, GLANCES), (GLANCES, GLANCES), (GLANCES, GLANCES)):
        cup.keys = factories.questions(cup, 1)
        choose(cup, "Ann", passes[0])
        choose(cup, "Bo", passes[1])
    watching = spectator(cup)
    page = watching.read("bout", 1)
    assert "<span>−1</span>" in page
    assert "score </span>−1" in page
    assert re.search(r"Score: [^,]+ −1, [^,]+ 0", watching.read("chronicle", full="on"))
    results = watching.get("export", "json").json()
    jsonschema.validate(results, SCHEMA)
    (bout,) = results["bouts"]
    assert (bout["ending"], bout["score"]) == ("points", [-1, 0])
    assert bout["choices"] == [BREAKS, *[GLANCES] * 5]
    workbook = load_workbook(BytesIO(watching.get("export", "xlsx").content))
    first_bout, first_pass = (
        dict(zip(*list(workbook[n].values)[:2], strict=True)) for n in ("Bouts", "Passes")
    )
    assert (first_bout["First score"], first_pass["First choice"]) == (-1, "Base, steady seat")


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
def test_aim_and_guard_goes_through_every_format_export_and_archive(format_key):
    order = DrawOrder(format_key=format_key)
    cup = TournamentFactory(ruleset="chainmail", knights=9, players=["Ann"], draw=order)
    factories.amend(cup, 1, alias="The Green Knight")
    assert simulate(state_of(cup), order, 3, Random(1)).runs == 3
    factories.finish(cup)
    restored = import_archive(cup.owner, write_archive(cup))
    assert list(state_of(restored).results) == list(state_of(cup).results)
    gm = game_master(restored)
    assert {gm.get("export", kind).status_code for kind in KINDS} == {200}
    assert "Sir Knight 1" not in spectator(restored).read("chronicle", full="on")


def test_a_mystery_knight_chooses_under_the_mask():
    cup = called()
    factories.amend(cup, 1, alias="The Green Knight")
    choose(cup, "Ann", BREAKS)
    page = player(cup, "Bo").read("mine")
    assert "Aim at the Green Knight" in page
    assert not re.search(rf"Knight 1|\bAnn\b|/{state_of(cup).entrants[1].arms}\.svg", page)


def test_odds_that_were_sampled_say_so(monkeypatch):
    sampled = Estimate(0.5, 0.5, 0, (0, 0))
    monkeypatch.setattr("tournament.reports.odds.ready_odds", lambda *_: sampled)
    gm = game_master(called())
    assert "estimated by sampling" in gm.read("bout", 1)
    assert "Estimated by sampling" in gm.read("knight", 1)


def test_a_forecast_that_would_hold_the_worker_is_given_up_and_says_so(monkeypatch):
    cup = called()
    monkeypatch.setattr(forecasts, "LONGEST_RUN_SECONDS", -1)
    given_up = forecasts.Forecast().plus(forecasts.ride_a_batch(state_of(cup), DrawOrder()))
    monkeypatch.setattr("tournament.reports.odds.forecast_so_far", lambda *_: given_up)
    page = game_master(cup).read("forecast")
    assert "would take too long" in page
    assert "data-pending" not in page


def test_rules_that_keep_no_score_show_none():
    assert "score" not in game_master(called("gurps")).read("bout", 1)


@pytest.mark.parametrize(("face", "marks"), [(73, ["70", "3"]), (100, ["00", "0"])])
def test_a_d100_is_drawn_as_tens_and_units(face, marks):
    drawn = Template("{% dice faces 100 %}").render(Context({"faces": [face]}))
    assert re.findall(r'd10">(\d+)', drawn) == marks


def test_a_stance_is_shown_with_what_it_does_to_the_dice():
    cup = called("d20")
    choose(cup, "Ann", "aggressive")
    choose(cup, "Bo", "steady")
    assert "+5 to Lance attack, −5 to Armour class." in spectator(cup).read("bout", 1)


@pytest.mark.parametrize("hides_numbers", [False, True])
def test_what_a_strike_needed_is_hidden_with_the_foes_numbers(hides_numbers):
    cup = called("d20", players=["Ann"], hides_numbers=hides_numbers, rolls_for_others=False)
    for question in cup.keys:
        game_master(cup).post("answer", 1, question=question, option="steady")
    factories.throw(cup, 1, 2, 2)
    ann = player(cup, "Ann")
    assert "needing 18" in game_master(cup).read("bout", 1)
    assert "2 + 5 = 7" in ann.read("mine")
    assert ("needing 18" in ann.read("mine")) != hides_numbers
    told = ann.read("chronicle", full="on") + spectator(cup).read("screen")
    assert not hides_numbers or "needing 18" not in told


@pytest.mark.parametrize("alias", ["", "Nemo"])
def test_nobody_is_told_to_wait_for_a_choice_that_chance_will_make_unless_it_is_a_masks(alias):
    cup = called("d20", players=["Ann"])
    factories.amend(cup, 2, alias=alias)
    assert spectator(cup).read("screen").count("to choose in secret") == 1 + bool(alias)


def test_a_score_that_did_not_decide_the_bout_says_so():
    cup = called("d20", players=[], rolls_for_others=False)
    for question in cup.keys:
        game_master(cup).post("answer", 1, question=question, option="steady")
    factories.throw(cup, 1, 19, 2, 12, 1)
    assert "ended by a fall" in spectator(cup).read("bout", 1)


def test_a_tie_at_the_winning_score_is_explained_while_it_lasts_and_afterwards():
    cup = called("d20", players=[], rolls_for_others=False)
    both_break, one_breaks = (19, 19, 1, 1, 20, 20), (19, 2, 1, 20)

    def ride(dice):
        for question in cup.keys:
            game_master(cup).post("answer", 1, question=question, option="steady")
        factories.throw(cup, 1, *dice)
        cup.keys = factories.questions(cup, 1)
        return spectator(cup).read("bout", 1)

    *_, tied = [ride(both_break) for _ in range(3)]
    assert "level, so first to lead" in tied
    assert "both reached 3" in ride(one_breaks)
