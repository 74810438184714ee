import pytest

from jousting.fields import Number
from jousting.refusal import Refusal
from tests.tournament.rosters.samples import CSV, PITS, knights, names, problems, read

AS_SAVED = {
    "semicolons": CSV.replace(",", ";"),
    "tabs": CSV.replace(",", "\t"),
    "spaces after commas": CSV.replace(",", ", "),
    "Windows line ends": CSV.replace("\n", "\r\n"),
    "old Mac line ends": CSV.replace("\n", "\r"),
    "no last line end": CSV.strip(),
    "sep line": "sep=~\n" + CSV.replace(",", "~"),
    "titles": "Spring Tourney, day 1\nName,Our list\n\n" + CSV,
    "empty rows and columns": ",,,\n," + CSV.replace("\n", ",\n\n,") + ",,\n",
    "totals": CSV + "Total,,27,25,27,22\n",
    "synonyms": CSV.replace("Name", " KNIGHT ")
    .replace("HT", "health")
    .replace("Lance", "lance skill"),
    "decimals": CSV.replace(",", ";").replace("15", "15,0").replace("14", "14.0"),
    "scientific": CSV.replace("15", "1.50E+01"),
    "header repeated": CSV.replace("Dame", CSV.splitlines()[0] + "\nDame"),
    "header sorted in": "\n".join(CSV.splitlines()[index] for index in (1, 0, 2)),
    "two header rows": CSV.replace("Name,Player,", "Name,Player,Skills,,,\n,,"),
    "code fence": f"```csv\n{CSV}```",
    "other order": "HT,Riding,Shield,Lance,Player,Name\n"
    "12,13,14,15,Ann Lee,Sir Ariosto\n10,14,11,12,,Dame Éowyn",
    "sideways": "Name,Sir Ariosto,Dame Éowyn\nPlayer,Ann Lee,\n"
    "Lance,15,12\nShield,14,11\nRiding,13,14\nHT,12,10",
    "Markdown": "| Name | Player | Lance | Shield | Riding | HT |\n|:--|---|--:|--|--|--|\n"
    "| **Sir Ariosto** | Ann Lee | 15 | 14 | 13 | 12 |\n| Dame Éowyn | | 12 | 11 | 14 | 10 |",
}


def test_a_clean_table_gives_its_knights():
    first, second = knights(CSV)
    assert (first.name, first.player, first.guessed) == ("Sir Ariosto", "Ann Lee", ())
    assert first.stats == {"lance": 15, "shield": 14, "riding": 13, "ht": 12, "hp": 12, "wounds": 0}
    assert (second.name, second.player) == ("Dame Éowyn", "")


@pytest.mark.parametrize("text", AS_SAVED.values(), ids=AS_SAVED)
def test_every_way_of_saving_gives_the_same_knights(text):
    assert knights(text) == knights(text.encode()) == knights(CSV)


def test_what_is_ignored_is_named():
    notes = " ".join(read("Our list\nName,Horse,HP (current),Lance\nOdo,Bess,3,12,\n").notes)
    assert all(word in notes for word in ("Our list", "Horse", "HP (current)"))


def test_quotation_marks_hold_a_name_together_or_belong_to_it():
    text = 'Name,Lance\n"Odo, the Grim",12\n"Mad" Jack,13'
    assert names(text) == ["Odo, the Grim", '"Mad" Jack']


def test_a_line_break_in_a_cell_is_a_space():
    assert read('Name,Lance\n"Sir\nOdo",12').drafts[0].cells["name"] == "Sir Odo"


def test_a_single_column_may_have_a_heading():
    assert names(b'Knight\n"Odo, the Grim"\nBo\n') == ["Odo, the Grim", "Bo"]


@pytest.mark.parametrize(
    "text",
    [
        "Spring Tourney\nName\nOdo\nLance",
        "Spring Tourney,day one\nName,Horse\nOdo,Bess\nLance,Star",
        "Name,Player\nOdo,Ann\nLance,Player",
        "Name,Player,HT\nOdo,Ann,12\n\nLance,,\n",
    ],
)
def test_knights_are_told_from_titles_and_headings(text):
    assert names(text) == ["Odo", "Lance"]


def test_a_blank_in_a_column_of_ticks_is_a_no():
    found = knights("Character,Lvl,Fighter,STR\nOdo,3,x,\nBo,2,,TRUE\n,,,FALSE", PITS)
    assert [(each.stats["fighter"], each.stats["strength"]) for each in found] == [(1, 0), (0, 1)]


def test_a_bad_value_is_kept_for_the_user_to_correct():
    assert read("Name,Lance\nOdo,14.5").drafts[0].cells["lance"] == "14.5"


@pytest.mark.parametrize(
    ("text", "row", "cell", "cause"),
    [
        ("Name,Lance\nOdo,14.5", 2, "lance", "whole number"),
        ("Name,Lance\n,14", 2, "name", "name is needed"),
        ("Name,Lance\n#REF!,14", 2, "name", "error"),
        ("Name,Player,Lance\nOdo, the Grim,Ann,14", 2, "", "quotation marks"),
        ("Name,Player,Lance,HP\nBo,,9,9\nOdo, the Grim,,14,", 3, "", "quotation marks"),
        ("Name,Lance,Shield,HT\nOdo,14,12", 2, "", "wrong column"),
        ("Name,Player,Lance,HT\nOdo,14,12", 2, "player", "too far left"),
        ("Name,Player,Lance,HT\nOdo,14,12,", 2, "player", "too far left"),
        ("Name,Player\nOdo (played by Ann),Dev", 2, "player", "“Ann”"),
        ("Name,Character,Lance\nAnn,Odo,14", 2, "name", "disagree"),
        ("Name,Lance\nOdo,14\n\nExported on Monday", 4, "", "remark"),
        ("Odo\t14\t12\t13\t11\nBo\t9\t9\t9\t9", 1, "", "no header"),
    ],
)
def test_problems_are_given_by_row_and_column(text, row, cell, cause):
    assert cause in problems(text)[f"row {row}", cell]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"\xef\xbb\xbf \r\n", "empty"),
        (b"Name,Lance,Shield\n", "no knights"),
        (b"Player,Lance\nAnn,12\n", "No column is headed Name"),
        (b"Name,Level,HP\nOdo,3,14\n", "for “Pits & Perils joust”"),
        (CSV.encode()[:-8], "cut short"),
        (CSV.encode("utf-16")[:-1], "cut short"),
        (b'Name,Lance\n"Odo,12\nBo,13\n', "Line 2 opens a quotation mark"),
        (b"%PDF-1.7", "PDF"),
        (bytes(range(256)), "not text"),
        (b"Odo\n" * 1025, "more than 1,024 knights"),
        (b"Name,Lance\n" + b"Odo,12\n" * 1025, "more than 1,024 knights"),
        (b"x" * (8 * 2**20 + 1), "8 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_roster_is_refused_by_name(content, cause):
    with pytest.raises(Refusal, match=f"^knights.csv: .*{cause}"):
        read(content)


def test_a_new_ruleset_is_read_by_what_it_declares():
    class Melee(type(PITS)):
        stats = (
            Number(key="nerve", label="Nerve", synonyms=("guts",), low=1, high=9, default=3),
            Number(key="hp", label="Stamina", low=1, high=9, default=5, essential=True),
        )

        def complete(self, given):
            return given

    for text in ("Rider;Guts\nOdo;7", "Odo: guts=7"):
        [knight] = knights(text, Melee())
        assert (knight.stats, knight.guessed) == ({"nerve": 7, "hp": 5}, ("hp",))


def test_a_full_field_is_read():
    assert len(knights("Name,Lance\n" + "".join(f"Odo {n},12\n" for n in range(1024)))) == 1024
