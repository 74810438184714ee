"""Archives that are older than a column, hold what no database would keep, or are vast."""

import json
import tracemalloc

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.tournament.exports.test_archive import VERSION_1, assert_refused, edited, restore
from tournament.archive import _parsing
from tournament.archive.reading import read_archive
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


def test_a_list_in_the_tournaments_own_row_is_refused():
    data = edited(lambda _, own: own.update(ruleset_content=[1]))
    assert_refused(data, "impossible ruleset_content")


AWKWARD_TEXT = st.text('"\\[]{},: aé😀', max_size=5)
VALUES = st.recursive(
    st.none() | st.integers() | AWKWARD_TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(AWKWARD_TEXT, inner, max_size=3),
    max_leaves=5,
)


@settings(max_examples=30)
@given(
    tables=st.dictionaries(AWKWARD_TEXT, st.lists(VALUES, max_size=4), max_size=3),
    indent=st.sampled_from([None, 1]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_parsing_in_batches_gives_what_parsing_whole_does(tables, indent, encoding):
    # Rows this long end a batch.
    long_row = {"text": "a" * _parsing.BATCH}
    document = {"tables": {name: [*rows, long_row, *rows] for name, rows in tables.items()}}
    content = json.dumps(document, indent=indent, ensure_ascii=False).encode(encoding)
    parsed = _parsing.parse(content)
    assert json.loads("".join(_parsing.canonical(parsed))) == document
    assert [len(rows) for rows in parsed["tables"].values()] == [
        len(rows) for rows in document["tables"].values()
    ]


def test_the_released_reader_still_gives_lists_of_rows():
    assert read_archive(VERSION_1.read_bytes()).tables["player"] == [{"name": "Ann"}]


@pytest.mark.parametrize(
    ("filling", "times"),
    [(b"{},", 20_000_000), (b"[", 60_000_000), (b"a", 60_000_000), (b"[0,300],", 2_000_000)],
    ids=["empty rows", "deep", "one word", "large numbers"],
)
def test_a_file_that_holds_more_than_any_archive_is_refused_unparsed(filling, times):
    head = b'{"format":"tiltyard-archive","format_version":1,"tables":{"wound":['
    assert_refused(head + filling * times + b"0]}}", "holds more than any could")


@pytest.mark.slow
def test_a_table_is_never_in_memory_whole():
    data = edited(lambda rows, _: rows.update(wound=[{}] * 300_000))
    # Whatever is imported on first use is left out of the count.
    assert_refused(b"", "not a Tiltyard archive")
    tracemalloc.start()
    assert_refused(data, "wound 0 has no serial")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    # Whole, the rows alone would take 21 MB.
    assert peak < 12_000_000
