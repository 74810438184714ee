import codecs

from tests.tournament.exports.occasions import amend, content, csv_rows, finished, seen, workbook
from tournament.exports.previews import preview_of
from tournament.reports.chronicle import Scope

FORMULAS = ["=SUM(A1)", "+Éowyn", "-1", "@cmd"]


def with_formulas():
    state = finished(4)
    for knight, name in enumerate(FORMULAS, start=1):
        amend(state, knight, name=name)
    return seen(state)


def records(sheet):
    header, *rows = sheet.values
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_the_csv_is_marked_as_utf8_and_guards_names_but_not_numbers():
    data = content(with_formulas(), "csv")
    header, *rows = csv_rows(data)
    assert data.startswith(codecs.BOM_UTF8)
    assert {name for row in rows for name in row[4:6]} == {f"'{name}" for name in FORMULAS}
    assert all(int(row[header.index("Second HT after")]) < 99 for row in rows)


def test_the_preview_is_the_top_of_the_csv():
    vantage = seen(finished(16))
    rows = preview_of(vantage, "csv", Scope(day=1)).rows
    assert rows == csv_rows(content(vantage, "csv", day=1))[:9]


def test_the_workbook_has_no_formulas():
    book = workbook(content(with_formulas(), "xlsx"))
    assert book.sheetnames == ["Standings", "Bouts", "Passes", "Wounds"]
    assert {cell.data_type for sheet in book for row in sheet for cell in row} == {"s", "n"}
    assert {row["Knight"] for row in records(book["Standings"])} == set(FORMULAS)


def test_the_workbooks_numbers_add_up():
    book = workbook(content(seen(finished(8)), "xlsx"))
    wounds, passes = records(book["Wounds"]), records(book["Passes"])
    for row in records(book["Standings"]):
        changes = [wound["Change"] for wound in wounds if wound["Knight"] == row["Knight"]]
        assert row["Full HT"] + sum(changes) == row["HT"]
    taken = sum(row["First damage taken"] + row["Second damage taken"] for row in passes)
    assert taken == sum(row["Damage taken"] for row in records(book["Standings"]))


def test_a_knights_workbook_has_only_that_knights_rows():
    book = workbook(content(seen(finished(8)), "xlsx", knight=3))
    assert all("Knight 3" in row for sheet in book for row in list(sheet.values)[1:])
