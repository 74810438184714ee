"""Whatever the readers are given, they answer with knights or a plain refusal."""

import json

from hypothesis import given
from hypothesis import strategies as st

from jousting.refusal import Refusal
from tests.tournament.rosters import fifth_edition, samples
from tests.tournament.rosters.fifth_edition import D20, actor, beyond, carried, effect, gear
from tests.tournament.rosters.samples import GURPS, PITS, packed, read, unpacked
from tournament.rosters import check

JSON_SHEETS = [samples.GCS_5, samples.GCS_1, samples.FOUNDRY, samples.FOUNDRY_1]
FIFTH_EDITION_SHEETS = [
    actor(gear("heavy", 18, [effect("attributes.ac.bonus", 1)])),
    beyond(carried(3, 18), modifiers=[fifth_edition.granted("bonus", "armor-class", 1)]),
    fifth_edition.BITS,
]
TEXTS = [
    *(fifth_edition.BLOCK_2014, fifth_edition.BLOCK_IN_MARKDOWN, "Name,STR,Level\nOdo,16,5\n"),
    *JSON_SHEETS,
    *(samples.GCS_XML, samples.GCA, samples.FANTASY_GROUNDS, samples.STAT_BLOCKS),
    *(samples.CSV.replace(",", separator) for separator in ",;\t|"),
    'Knights:\n1. Odo: lance=14 player="Ann Lee"\n2. Bo (level 3)\nHP: 9',
]
WORKBOOKS = [samples.xlsx(samples.TABLE, Second=samples.TABLE), samples.ods(samples.TABLE)]
PIECES = [
    *("Name", "Knight", "Player", "Lance", "HT", "DX", "Level", "Fighter", "Total", "Skills"),
    *("sep=", "Wounds", "Current HP", "STR", "Strength", "AC 18", "HP 9", "WIS 9"),
    *("Odo", "é", "12", "1e9", "²", "9" * 30, "x", "\0", "\ud800", "\r", "\n", "\n", "\n"),
    *',,,;\t\t|:="-#*()[]{}<> ',
]

rulesets = st.sampled_from([GURPS, PITS, D20])
jumbles = st.lists(st.sampled_from(PIECES), max_size=40).map("".join)
splices = st.lists(
    st.tuples(
        st.floats(0, 1),
        st.sampled_from([0, 1, 2, 10, 100_000]),
        st.binary(max_size=3) | st.sampled_from(PIECES).map(lambda p: p.encode(errors="replace")),
    ),
    min_size=1,
    max_size=4,
)
json_values = st.sampled_from(
    [None, True, -1, 10**30, float("nan"), float("inf"), "", "x", [], [[]], [{}], {}, {"a": 1}]
)


def spliced(content, edits):
    for place, removed, inserted in edits:
        start = int(place * len(content))
        content = content[:start] + inserted + content[start + removed :]
    return content


def places_in(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from places_in(value[key])


def assert_knights_or_refusal(roster, ruleset):
    try:
        drafts = read(roster, ruleset).drafts
    except Refusal:
        return
    assert drafts
    for row in check(drafts, ruleset):
        assert bool(row.recruit) != bool(row.problems)
        assert set(row.problems) <= {"", *row.draft.cells}


@given(jumbles | st.text() | st.binary(), rulesets)
def test_any_jumble(roster, ruleset):
    assert_knights_or_refusal(roster, ruleset)


@given(st.sampled_from(TEXTS), st.sampled_from(["utf-8", "utf-16", "cp1252"]), splices, rulesets)
def test_a_mangled_text_file(text, encoding, edits, ruleset):
    assert_knights_or_refusal(spliced(text.encode(encoding), edits), ruleset)


@given(st.sampled_from(JSON_SHEETS), json_values, st.data())
def test_a_sheet_with_the_wrong_kind_of_value(text, value, data):
    sheet = json.loads(text)
    places = list(places_in(sheet))
    container, key = places[data.draw(st.integers(0, len(places) - 1))]
    container[key] = value
    assert_knights_or_refusal(json.dumps(sheet), GURPS)


@given(st.sampled_from(FIFTH_EDITION_SHEETS), json_values, st.data())
def test_a_fifth_edition_sheet_with_the_wrong_kind_of_value(whole, value, data):
    sheet = json.loads(json.dumps(whole))
    container, key = data.draw(st.sampled_from(list(places_in(sheet))))
    container[key] = value
    assert_knights_or_refusal(json.dumps(sheet), D20)


@given(st.sampled_from(WORKBOOKS), splices)
def test_a_mangled_workbook(content, edits):
    assert_knights_or_refusal(spliced(content, edits), GURPS)


@given(st.sampled_from(WORKBOOKS), splices, st.data())
def test_a_workbook_with_a_mangled_part(content, edits, data):
    parts = unpacked(content)
    name = data.draw(st.sampled_from(list(parts)))
    assert_knights_or_refusal(packed(parts | {name: spliced(parts[name], edits)}), GURPS)
