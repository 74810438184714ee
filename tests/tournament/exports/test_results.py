"""The results JSON keeps its promises."""

import io
import json
from collections import Counter

import pytest
from django.core.management import call_command
from jsonschema import Draft202012Validator

from tests import factories, tourneys
from tests.tournament.exports.occasions import SCHEMA, content, finished, seen
from tournament.brackets import FORMATS
from tournament.reports.vantage import SPECTATOR, Vantage


def results_of(vantage):
    results = json.loads(content(vantage, "json"))
    Draft202012Validator(SCHEMA).validate(results)
    return results


def test_the_schema_is_valid_and_describes_every_key():
    Draft202012Validator.check_schema(SCHEMA)
    results = results_of(seen(finished(4)))
    assert list(results) == SCHEMA["required"]
    for noun in "knight", "bout", "wound":
        assert list(results[f"{noun}s"][0]) == SCHEMA["$defs"][noun]["required"]


@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("ruleset", [tourneys.GURPS, tourneys.PITS])
def test_wounds_explain_every_knights_hit_points(format_key, ruleset):
    state = finished(7, format_key, ruleset=ruleset)
    results, changes = results_of(seen(state)), Counter()
    for wound in results["wounds"]:
        changes[wound["knight"]] += wound["change"]
    assert all(k["max_hp"] + changes[k["name"]] == k["hp"] for k in results["knights"])
    assert results_of(seen(state, SPECTATOR, hides_numbers=True))["champion"] == results["champion"]


def test_decided_bouts_come_first_and_empty_places_are_null():
    state = tourneys.drawn(5)
    tourneys.beat(state, 3, 2)
    results = results_of(seen(state))
    assert (results["id"], results["url"], results["champion"]) == (None, None, None)
    assert [bout["id"] for bout in results["bouts"]] == [1, 3, 4, 6, 2, 5, 7]
    bye, *_, final = results["bouts"]
    assert (bye["ending"], bye["knights"], bye["dice"]) == ("bye", ["Knight 1", None], [])
    assert bye["hp_before"][1] is None
    assert (final["ending"], final["knights"]) == (None, [None, "Knight 3"])


def test_before_the_draw_there_are_only_knights():
    results = results_of(seen(tourneys.entered(2)))
    assert (results["format"], results["bouts"], results["knights"][0]["seed"]) == (None, [], None)


@pytest.mark.parametrize("ruleset", [tourneys.GURPS, tourneys.PITS])
def test_a_bouts_dice_ride_it_again(ruleset):
    for bout in results_of(seen(finished(16, ruleset=ruleset)))["bouts"][:8]:
        output, dice = io.StringIO(), ",".join(map(str, bout["dice"]))
        options = {"dice": dice, "json": True, "stdout": output, "stderr": io.StringIO()}
        call_command("joust", ruleset, *bout["knights"], **options)
        again = json.loads(output.getvalue())
        assert again["winner"] == bout["winner"]
        assert [knight["hp"] for knight in again["knights"]] == bout["hp_after"]
        assert [knight["luck"] for knight in again["knights"]] == bout["luck_after"]


@pytest.mark.django_db
def test_a_saved_tournament_has_its_id_and_the_spectators_path():
    tournament = factories.TournamentFactory(drawn=True)
    results = results_of(Vantage(tournament, SPECTATOR))
    assert (results["id"], results["url"]) == (tournament.pk, f"/t/{tournament.token}/")
