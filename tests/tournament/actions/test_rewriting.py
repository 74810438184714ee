"""Changing a tournament's recipe in play."""

import json
import pickle
from html import escape
from pathlib import Path
from random import Random

import pytest

from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import factories
from tests.factories import hand, state_of, stored, undo
from tests.recipes import NERVY, WITH_NERVE, changed, tournament_under
from tests.tournament.views.visitors import game_master, player
from tournament.actions import recipes
from tournament.actions.archives import import_archive
from tournament.archive.writing import write_archive
from tournament.forecast import simulate
from tournament.models import FACT_TABLES
from tournament.models.states import load_state
from tournament.progress import honours, rewriting, riding
from tournament.progress.draw import DrawOrder
from tournament.progress.facts import Rewrite

pytestmark = pytest.mark.django_db

KEPT_ARCHIVE = Path(__file__).parents[2] / "archives" / "version-1-recipe.tiltyard.json"


@pytest.fixture
def cup():
    """Bout 1 was called, and then the rules were changed."""
    made = tournament_under(RULESETS["points"])
    factories.call(made, 1)
    recipes.rewrite(hand(made), NERVY)
    return made


def dice_of(state, bout):
    return {str(asked.dice) for asked in riding.replay(state, state.calls[bout]).questions.values()}


def test_it_holds_from_the_next_bout_called(cup):
    factories.call(cup, 2)
    for state in state_of(cup), load_state(cup), pickle.loads(pickle.dumps(state_of(cup))):
        assert (dice_of(state, 1), dice_of(state, 2)) == ({"2d6"}, {"1d12"})


def test_every_knight_takes_the_default_of_a_new_stat(cup):
    assert [sheet.stats["nerve"] for sheet in state_of(cup).sheets] == [1] * 4


def test_undo_brings_back_the_old_rules_and_stats(cup):
    undo(cup)
    state = state_of(cup)
    assert state.ruleset == RULESETS["points"]
    assert "nerve" not in state.sheets[1].stats


def test_the_forecast_finishes_the_old_bout_and_rides_the_new_ones(cup):
    assert simulate(state_of(cup), DrawOrder("roster"), 5, Random(1)).won.total() == 5


def test_bouts_of_both_rules_are_told_and_exported(cup):
    gm = game_master(factories.finish(cup))
    assert "Prowess 2" in gm.read("bout", 1)
    assert "Nerve 1" in gm.read("bout", 2)
    assert "Nerve" in gm.read("rules")
    assert gm.get("export", "json").json()["ruleset"] == "custom"
    for kind in "markdown", "html", "xlsx", "csv":
        assert gm.get("export", kind, full="on").status_code == 200


@pytest.mark.parametrize(
    ("ruleset", "cause"),
    [
        (changed("points"), "would lose their Nerve"),
        (
            changed(
                "points",
                WITH_NERVE | {"10, low = 1, high = 400, usual = [8, 14]": "5, low = 1, high = 9"},
            ),
            "Sir Knight 1 would no longer fit these rules. Hit points must be .* 1 to 9",
        ),
    ],
)
def test_it_is_refused_if_it_would_strand_stats(cup, ruleset, cause):
    before = stored(cup)
    with pytest.raises(Refusal, match=cause):
        recipes.rewrite(hand(cup), ruleset)
    assert stored(cup) == before


def test_with_no_knights_any_stat_can_go():
    empty = factories.TournamentFactory(ruleset="d20", knights=0)
    recipes.rewrite(hand(empty), NERVY)
    assert state_of(import_archive(empty.owner, write_archive(empty))).ruleset == NERVY


def test_there_is_a_limit(cup, monkeypatch):
    monkeypatch.setattr(rewriting, "MOST_REWRITES", 1)
    with pytest.raises(Refusal, match="at most 1 times"):
        recipes.rewrite(hand(cup), changed("points", WITH_NERVE | {"passes = 3": "passes = 4"}))


class TestTheArchive:
    def test_it_carries_both_rules_and_the_undo_between_them(self):
        copy = import_archive(factories.GameMasterFactory(), KEPT_ARCHIVE.read_bytes())
        assert (dice_of(state_of(copy), 1), state_of(copy).ruleset.recipe.dice.sides) == (
            {"2d6"},
            12,
        )
        undo(copy)
        assert state_of(copy).ruleset.title == "Our own lists"
        assert honours.champion(state_of(factories.finish(copy)))

    def test_a_change_that_was_undone_and_abandoned_is_no_obstacle(self, cup):
        undo(cup)
        factories.call(cup, 2)
        copy = import_archive(cup.owner, write_archive(cup))
        assert state_of(copy).ruleset == RULESETS["points"]
        assert json.loads(write_archive(copy))["tables"] == json.loads(write_archive(cup))["tables"]

    @pytest.mark.parametrize("source", ["title = 3", RULESETS["d20"].source])
    def test_one_with_an_impossible_change_is_refused(self, cup, source):
        FACT_TABLES[Rewrite].objects.update(source=source)
        with pytest.raises(Refusal, match="archive"):
            import_archive(cup.owner, write_archive(cup))


def test_the_rules_page_names_the_bouts_that_are_ridden_by_the_earlier_ones(cup):
    factories.call(cup, 2)
    assert "Bout 1 had already been called" in " ".join(game_master(cup).read("rules").split())
    factories.rule(cup, 1)
    assert "already been called" not in game_master(cup).read("rules")


def test_a_player_reads_what_changed_and_that_their_bout_keeps_the_earlier_rules():
    cup = tournament_under(RULESETS["d20"])
    factories.call(cup, 1)
    recipes.rewrite(hand(cup), changed("d20", {"attack = -5, seat = 5": "attack = -5, seat = 7"}))
    ann = player(cup, "Ann")
    assert ann.get("rules").context["rewritten"] == [
        "Now: Braced. −5 to Lance attack, +7 to Seat.",
        "No longer: Braced. −5 to Lance attack, +5 to Seat.",
    ]
    assert "keeps the earlier ones" in ann.read("mine")
    factories.rule(cup, 1)
    assert "keeps the earlier ones" not in ann.read("mine")


@pytest.mark.parametrize(
    ("label", "unit"), [("Vigour", "Vigour"), ("<b>Grit", "&lt;b&gt;Grit"), ("Wind and limb", "HP")]
)
def test_renamed_hit_points_go_by_their_new_name_where_it_fits(label, unit):
    cup = tournament_under(RULESETS["d20"])
    ann = player(cup, "Ann")
    assert "Hit points are called" not in ann.read("rules")
    recipes.rewrite(hand(cup), changed("d20", {'"Hit points"': f'"{label}"'}))
    assert f"52/52 {unit}<" in ann.get("mine").text
    assert f"Hit points are called {escape(label)} here." in ann.get("rules").text
