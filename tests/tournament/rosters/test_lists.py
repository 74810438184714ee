import pytest

from jousting.refusal import Refusal
from tests.tournament.rosters.samples import PITS, STAT_BLOCKS, knights, names, problems, read


@pytest.mark.parametrize(
    "typed",
    [
        ["Sir Odo, the Grim", "Dame Ann, the Bold", "Bo, the Fair"],
        ["Dame Ann: the Bold", "J. Smith", "7th Earl of Mar", "Sir Lance 2"],
        ["Lance", "Shield", "Rider"],
        ["Knight", "Squire", "Page"],
        ["Lance, Knight", "Odo, Squire", "Bo, Page"],
        ["Knight, the Black", "Odo, the Grim"],
        ["[Masked] Rider", '"Mad" Jack', "騎士", "Ланселот"],
    ],
)
def test_bare_names_are_read_as_typed(typed):
    assert names("\n".join(typed)) == typed


def test_a_bare_name_has_its_essential_stats_guessed_and_the_derived_left_blank():
    [draft] = read("Odo").drafts
    assert draft.guessed == ("lance", "shield", "riding", "ht")
    assert (draft.cells["lance"], draft.cells["hp"], draft.origin) == ("12", "", "line 1")


@pytest.mark.parametrize("mark", ["- ", "* ", "•\t", "1. ", "12) ", "3.\t", "- [x] ", "4\t", "#5 "])
def test_bullets_and_numbers_are_not_part_of_a_name(mark):
    assert names(f"{mark}Odo\n{mark}**Bo**") == ["Odo", "Bo"]


@pytest.mark.parametrize("heading", ["Name", "Knights:", "# Spring Tourney"])
def test_a_heading_is_passed_over_and_noted(heading):
    reading = read(f"{heading}\nOdo")
    assert len(reading.drafts) == 1
    assert heading in reading.notes[0]


@pytest.mark.parametrize(
    "text",
    [
        'Odo: lance=14 hp=9 player="Ann Lee"',
        "Odo: Lance = 14, hit points=9, Player=“Ann Lee”",
        "Odo lance=14 hits=9 player='Ann Lee'",
        "Odo (Lance 14, HP 9)\nPlayer: Ann Lee",
        "Name: Odo\nPlayer: Ann Lee\nLance: 14\nHit points: 9",
        "Odo\nPlayer: Ann Lee\nHP 9 [2]\nLance-14",
    ],
)
def test_stats_follow_a_name_in_several_ways(text):
    [knight] = knights(text)
    assert (knight.name, knight.player) == ("Odo", "Ann Lee")
    assert (knight.stats["lance"], knight.stats["hp"]) == (14, 9)
    assert knight.guessed == ("shield", "riding", "ht")


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("Odo: lanse=14", "", "“lanse”"),
        ("Odo: lance=14,5", "", "“5”"),
        ("Odo: lance=high", "lance", "“high”"),
        ("Odo: player=Ann Lee", "", "“Lee”"),
        ("Odo: ht=12 health=13", "ht", "twice"),
        ("Odo: Lance 14, Axe 12", "", "“Axe 12”"),
        ("Odo 14 12 13 11", "", "which stats"),
        ("Odo, Bo, Cy", "", "several knights"),
        ("Spring Tourney\n- Odo\n- Bo", "", "title"),
    ],
)
def test_what_cannot_be_placed_is_a_problem_on_its_line(text, cell, cause):
    assert cause in problems(text)["line 1", cell]


@pytest.mark.parametrize(
    "text",
    [
        "Odo, Éowyn, Kay, the Bold, Cy",
        "Odo; Éowyn; Kay, the Bold; Cy",
        "Odo,Éowyn,Kay, the Bold and Cy.",
        "Odo, Éowyn, Kay, the Bold, and Cy",
    ],
)
def test_one_line_of_many_names_is_read_as_a_list(text):
    assert names(text) == ["Odo", "Éowyn", "Kay, the Bold", "Cy"]


@pytest.mark.parametrize(
    ("typed", "name", "player"),
    [
        ("Sir Dd (player: Dev)", "Sir Dd", "Dev"),
        ("Sir Dd (played by Dev Rao)", "Sir Dd", "Dev Rao"),
        ("Sir Dd [PLAYER = Dev Rao]", "Sir Dd", "Dev Rao"),
        ("Sir Dd – played by Anne-Marie O’Neil", "Sir Dd", "Anne-Marie O’Neil"),
        ("Sir Dd played by Dev99", "Sir Dd", "Dev99"),
        ("Sir Dd (the Grim) (Player: Dev)", "Sir Dd (the Grim)", "Dev"),
        ("Sir Dd (played by Dev; the Grim)", "Sir Dd (the Grim)", "Dev"),
        ("Sir Dd (the Grim; played by Dev)", "Sir Dd (the Grim)", "Dev"),
        ("Sir Dd (NPC)", "Sir Dd", ""),
        ("Sir Dd - npc", "Sir Dd", ""),
        ("Sir Dd [PC]", "Sir Dd", ""),
        ("Sir Dd (played by the GM)", "Sir Dd", ""),
        ("Sir Dd (the Grim)", "Sir Dd (the Grim)", ""),
        ("Sir Dd (Player of Games)", "Sir Dd (Player of Games)", ""),
        ("NPC 1", "NPC 1", ""),
    ],
)
@pytest.mark.parametrize(
    "roster",
    [
        "{}",
        "1. Odo\n2. {}",
        "{}: lance=14",
        "{} (Lance 14, HT 12)",
        "Name\tLance\n{}\t14",
        "{}\nST 12; DX 12; HT 12",
    ],
)
def test_a_player_beside_a_name_is_taken_out_of_it(roster, typed, name, player):
    knight = knights(roster.format(typed))[-1]
    assert (knight.name, knight.player) == (name, player)


@pytest.mark.parametrize(
    "typed",
    [
        "Odo (Lance 14, played by Ann Lee)",
        "Odo (player: Ann Lee, Lance 14)",
        "Odo, player: Ann Lee, Lance 14",
        "Odo: lance=14 (played by Ann Lee)",
        "Odo: Lance 14\nPlayed by Ann Lee",
        "PC: Odo (Lance 14)\nPlayer: Ann Lee",
    ],
)
def test_a_player_may_stand_among_the_stats(typed):
    [knight] = knights(typed)
    assert (knight.name, knight.player, knight.stats["lance"]) == ("Odo", "Ann Lee", 14)


@pytest.mark.parametrize(
    "heading", ["NPCs", "PCs:", "**Non-player knights**", "--- The NPCs (2) ---", "- Reserves"]
)
@pytest.mark.parametrize(
    "roster",
    [
        "Odo\n{}\nBo",
        "Name,Lance\nOdo,14\n{},\nBo,12",
        "Odo\nDX 12; HT 12\n\n{}\nBo\nDX 10; HT 10",
    ],
)
def test_a_sub_heading_is_no_knight(roster, heading):
    assert names(roster.format(heading)) == ["Odo", "Bo"]


@pytest.mark.parametrize(
    ("text", "cell", "cause"),
    [
        ("Odo\nFrom the north:\nBo", "", "heading"),
        ("- Odo\nFrom the north\n- Bo\n- Cy", "", "heading"),
        ("Odo\n#REF!", "name", "error"),
        ("Odo\nBo: player=#N/A", "player", "error"),
        ("Odo\nBo (played by Ann): player=Dev", "player", "twice"),
        ("Odo\nBo, player: Ann Lance 14", "name", "part of the name"),
    ],
)
def test_a_line_that_may_be_no_knight_is_doubted(text, cell, cause):
    assert cause in problems(text)["line 2", cell]


def test_a_list_for_the_other_ruleset_is_refused():
    with pytest.raises(Refusal, match="for “Pits & Perils joust”"):
        read("Odo: level=3 hp=12")


def test_stat_blocks_give_the_skills_that_joust():
    first, second = knights(STAT_BLOCKS)
    assert (first.name, first.guessed) == ("Sir Ariosto", ())
    assert list(first.stats.values()) == [14, 12, 13, 12, 14, 0]
    assert (second.name, second.guessed) == ("Dame Éowyn", ("lance", "shield"))
    assert list(second.stats.values()) == [11, 8, 13, 11, 13, 0]


def test_stat_blocks_can_take_a_line_each_among_other_lines():
    text = "Odo: ST 11, DX 13, HT 12/15. Lance-15, Shield-14\nBo: lance=9\nCy: Lance-8"
    found = [(each.name, each.stats["lance"], each.stats["hp"]) for each in knights(text)]
    assert found == [("Odo", 15, 15), ("Bo", 9, 11), ("Cy", 8, 11)]


def test_skills_may_come_before_attributes():
    text = "Odo\nLance-14\nDX 10; HT 10\n\nBo\nLance-11\nDX 10; HT 11"
    assert [(each.name, each.stats["lance"]) for each in knights(text)] == [("Odo", 14), ("Bo", 11)]


@pytest.mark.parametrize(
    ("stats", "wounds"),
    [
        ("HT 12\nWounds: 3", 3),
        ("HT 12; damage taken 3.", 3),
        ("HT 12; HP 14\nCurrent HP 9", 5),
        ("HT 12\nCurrent hit points: -2", 14),
        ("HT 12\nNotes: Licks old wounds 3 times a day.", 0),
    ],
)
def test_a_stat_block_keeps_its_wounds_to_itself(stats, wounds):
    first, second = knights(f"Odo\nDX 12; {stats}\nBo\nDX 10; HT 10")
    assert (first.stats["wounds"], second.name, second.stats["wounds"]) == (wounds, "Bo", 0)


def test_a_stat_block_may_be_typed_in_any_case():
    typed = "Odo\nST 12; DX 12; HT 12; Hit Points 14\nLance-14"
    assert knights(typed.lower())[0].stats == knights(typed)[0].stats


def test_stat_blocks_do_not_fit_another_game():
    with pytest.raises(Refusal, match="GURPS stat block"):
        read(STAT_BLOCKS, PITS)


@pytest.mark.parametrize(
    ("text", "read"),
    [
        (
            "Odo, Kay the Bold, grog, big tom and Cy",
            ["Odo", "Kay the Bold", "grog", "big tom", "Cy"],
        ),
        (
            "Odo, Cy, Bo and Kay, seneschal of Camelot",
            ["Odo", "Cy", "Bo", "Kay, seneschal of Camelot"],
        ),
        ("- Odo,\n- Kay, the Bold;\n- Cy", ["Odo", "Kay, the Bold", "Cy"]),
        ("Knights for tonight:\n- Odo\n- Cy", ["Odo", "Cy"]),
    ],
)
def test_names_as_they_are_jotted_in_a_chat(text, read):
    assert names(text) == read
