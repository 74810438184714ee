"""Archives that are older than a column, or hold what no database would keep."""

import pytest

from tests.tournament.exports.test_archive import assert_refused, edited, restore
from tournament.archive.tables import columns, tables
from tournament.models.states import load_state

pytestmark = pytest.mark.django_db


def test_an_archive_that_is_older_than_a_column_takes_its_default():
    def drop_what_has_a_default(rows, own):
        del own["hides_numbers"], own["spotlight"]
        for name, model in tables().items():
            for column in columns(model):
                for row in rows[name] if column.blank and name in rows else ():
                    row.pop(column.name, None)
        for entry in (entry for call in rows["call"] for entry in call["entries"] if entry):
            del entry["modifier"]

    tournament = restore(edited(drop_what_has_a_default))
    state = load_state(tournament)
    assert (tournament.hides_numbers, state.entrants[2].alias) == (False, "")
    assert {entry.modifier for call in state.calls for entry in call.entries if entry} == {0}


def rolled(rows):
    events = (event for result in rows["result"] for event in result["events"])
    return next(event for event in events if event["event"] == "Rolled")


@pytest.mark.parametrize(
    "change",
    [
        {"total": True},
        {"total": 1.0},
        {"total": "7"},
        {"total": 10**10},
        {"total": float("nan")},
        {"faces": [None]},
        {"title": "\0"},
        {"title": 7},
        {"omen": 7},
    ],
    ids=ascii,
)
def test_a_value_of_the_wrong_kind_is_refused_however_deep_it_lies(change):
    data = edited(lambda rows, _: rolled(rows).update(change))
    assert_refused(data, r"result \d+ (cannot be read|has an impossible events)")
