"""The melee and trials of skill, in the exports and the archive."""

import csv
import io
import json
from pathlib import Path

import pytest
from jsonschema import validate
from openpyxl import load_workbook

from jousting.dice import Dice
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests import contests, factories
from tests.contests import (
    a_melee,
    held,
    play_out,
    press,
)
from tests.factories import TournamentFactory, hand, state_of
from tests.recipes import WITH_NERVE, changed, tournament_under
from tests.tournament.exports.occasions import SCHEMA
from tests.tournament.exports.test_archive import edited
from tests.tournament.views.visitors import game_master, results, spectator
from tournament.actions import care, recipes
from tournament.actions.archives import import_archive
from tournament.progress.contests import field
from tournament.reports.chronicle import Scope, chronicle
from tournament.reports.vantage import SPECTATOR, Vantage

pytestmark = pytest.mark.django_db

KEPT_ARCHIVE = Path(__file__).parents[2] / "archives" / "version-1-contests.tiltyard.json"


@pytest.mark.slow
def test_every_export_tells_of_them():
    visitor = spectator(held())
    for kind in "discord", "markdown", "html", "svg", "csv", "json":
        exported = visitor.read("export", kind)
        assert all(name in exported for name in ("The butts", "The mellay")), kind
    assert "Side contests" in load_workbook(io.BytesIO(visitor.get("export", "xlsx").content))
    validate(visitor.get("results").json(), SCHEMA)


@pytest.mark.slow
def test_a_contests_row_in_the_csv_fits_its_headings():
    exported = spectator(held()).get("export", "csv").content.decode("utf-8-sig")
    rows = [row for row in csv.DictReader(io.StringIO(exported)) if not row["Bout"]]
    assert [row["Section"] for row in rows] == ["trial", "melee", "trial", "melee"]
    assert rows[0]["Note"] == f"Won by {rows[0]['Winner']}"


@pytest.mark.slow
def test_an_archive_carries_them_in_mid_play():
    tournament = held()
    data = game_master(tournament).get("export", "archive").content
    copy = import_archive(tournament.owner, data)
    assert state_of(copy).standing() == state_of(tournament).standing()
    for each in tournament, copy:
        play_out(each, 4)
    assert json.dumps(results(copy)["contests"]) == json.dumps(results(tournament)["contests"])


@pytest.mark.slow
def test_a_pair_goes_on_by_the_recipe_that_it_was_made_under_and_can_be_archived():
    tournament = tournament_under(RULESETS["points"])
    press(tournament, a_melee(tournament))
    recipes.rewrite(hand(tournament), changed("points", WITH_NERVE))
    press(tournament, 1)
    (clash,) = field.clashes(state_of(tournament), 1)
    assert {event.sides for event in clash.events if getattr(event, "is_charge", False)} == {6}
    assert import_archive(
        tournament.owner, game_master(tournament).get("export", "archive").content
    )


@pytest.mark.slow
def test_the_kept_archive_goes_on():
    tournament = import_archive(factories.GameMasterFactory(), KEPT_ARCHIVE.read_bytes())
    for number in 3, 4:
        play_out(tournament, number)
    assert [contest["over"] for contest in results(tournament)["contests"]] == [True] * 4


@pytest.mark.parametrize(
    ("table", "changes"),
    [
        ("contest", {"dice": "arrows"}),
        ("contestant", {"side": 7}),
        ("clash", {"knights": [1, 1]}),
        ("clash", {"answers": [{"total": 13, "faces": [], "at_table": True}]}),
        ("wound", {"contest": 4}),
    ],
)
@pytest.mark.slow
def test_an_archive_whose_contest_cannot_have_been_is_refused(table, changes):
    data = edited(lambda tables, _: tables[table][-1].update(changes), KEPT_ARCHIVE.read_bytes())
    with pytest.raises(Refusal, match="archive"):
        import_archive(factories.GameMasterFactory(), data)


def test_a_cure_after_a_mornings_melee_is_not_told_as_before_anyone_rode():
    tournament = TournamentFactory(drawn=True, ruleset="d20")
    contests.play_out(tournament, contests.a_melee(tournament))
    care.treat(hand(tournament), [1], care.Treatment.WOUND, Dice.parse("1"), "A splinter")
    factories.rule(tournament, 2)
    (day,) = chronicle(Vantage(tournament, SPECTATOR, state_of(tournament)), Scope()).chapters
    assert "A splinter" in "".join(day.closing)
    assert "A splinter" not in "".join(day.paragraphs)
