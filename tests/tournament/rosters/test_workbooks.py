import pytest

from jousting.refusal import Refusal
from tests.tournament.rosters.samples import (
    CSV,
    TABLE,
    knights,
    ods,
    packed,
    problems,
    read,
    unpacked,
    xlsx,
)

SHEET = "xl/worksheets/sheet1.xml"
EMPTY_ROWS = (
    '<table:table-row table:number-rows-repeated="1048000">'
    '<table:table-cell table:number-columns-repeated="16384"/></table:table-row>'
)
FULL_ROWS = EMPTY_ROWS.replace("/>", ' office:value-type="float" office:value="1"/>')


def edited(old, new, part=SHEET):
    parts = unpacked(xlsx(TABLE))
    assert old in parts[part]
    return packed(parts | {part: parts[part].replace(old, new)})


@pytest.mark.parametrize(
    "content",
    [
        xlsx(TABLE),
        xlsx([["Spring Tourney"], [], *TABLE], corner=(2, 3)),
        xlsx([["Read me first"]], Knights=TABLE),
        xlsx(TABLE[:2], Others=[TABLE[0], TABLE[2]]),
        xlsx(TABLE, Old=TABLE, hidden=["Old"]),
        ods(TABLE, after=EMPTY_ROWS),
    ],
    ids=["xlsx", "offset", "second sheet", "two sheets", "hidden sheet", "ods"],
)
def test_a_workbook_gives_the_same_knights_as_the_clean_file(content):
    assert knights(content) == knights(CSV)


def test_sheets_and_rows_are_named_as_the_spreadsheet_names_them():
    reading = read(xlsx([["Read me first"]], Knights=TABLE, corner=(4, 1)))
    assert reading.drafts[0].origin == "knights.csv, sheet “Knights”, row 6"
    assert "“First”" in reading.notes[0]


@pytest.mark.parametrize(
    ("cell", "shown"),
    [
        (b'<c r="C2" t="e"><v>#DIV/0!</v></c>', "#DIV/0!"),
        (b'<c r="C2"><f>7+8</f><v></v></c>', "=7+8"),
    ],
)
def test_a_cell_without_a_value_is_not_taken_for_a_blank(cell, shown):
    found = problems(edited(b'<c r="C2"><v>15</v></c>', cell))
    assert shown in found["knights.csv, row 2", "lance"]


def test_an_error_in_ods_is_not_taken_for_a_blank():
    parts = unpacked(ods([["Name", "HP"], ["Odo", "#REF!"]]))
    sheet = parts["content.xml"].replace(b"><text:p>#", b' office:string-value=""><text:p>#')
    assert list(problems(packed(parts | {"content.xml": sheet}))) == [("knights.csv, row 2", "hp")]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (xlsx([]), "empty"),
        (xlsx(TABLE)[:-200], "cut short"),
        (packed({"word/document.xml": "<document/>"}), "not an xlsx or ods"),
        (packed({"xl/workbook.xml": " " * 33 * 2**20}), "unpacks to more than 32 MB"),
        (edited(b'r="F3"', b'r="XFD1048576"'), "250,000 cells"),
        (ods(TABLE, after=FULL_ROWS), "250,000 cells"),
        (ods([['<text:s text:c="4000000000"/>']]), "unpacks"),
        (edited(b'uniqueCount="', b'uniqueCount="99999999999', "xl/sharedStrings.xml"), "cells"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_workbook_that_is_broken_or_vast_is_refused(content, cause):
    with pytest.raises(Refusal, match=cause):
        read(content)
