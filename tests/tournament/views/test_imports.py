"""The import box, and the table that corrects what it read."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from jousting.rulesets import RULESETS
from tests import factories
from tests.factories import RecruitFactory, TournamentFactory, condition, state_of
from tests.tournament.views.visitors import form_on, game_master, spectator, text
from tournament.reports.recruits import as_recruits

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(knights=0)


def names(tournament):
    return [recruit.name for recruit in as_recruits(state_of(tournament))]


def test_pasted_knights_are_saved_only_once_confirmed(tournament, gm):
    table = gm.post("import", text="Sir Odo\nDame Ysolde: lance=15 player=Ann")
    assert names(tournament) == []
    gm.submit(table, "import-confirm")
    odo, ysolde = as_recruits(state_of(tournament))
    assert (odo.stats["lance"], ysolde.stats["lance"], ysolde.player) == (12, 15, "Ann")


@pytest.mark.parametrize(("wounds", "is_warned"), [(0, False), (3, True), (10, True)])
def test_the_table_points_out_that_a_knight_arrives_wounded(gm, wounds, is_warned):
    table = gm.post("import", text=f"Sir Odo\nDame Ysolde: wounds={wounds}")
    assert ("should start whole" in text(table)) == is_warned


def test_one_bad_file_does_not_cost_the_others(tournament, gm):
    files = {"a.csv": b"name,lance\nOdo,14", "bad.xlsx": b"PK\3\4", "b.txt": b"Una"}
    table = gm.post("import", uploads=[SimpleUploadedFile(*file) for file in files.items()])
    assert "bad.xlsx" in text(table)
    gm.submit(table, "import-confirm")
    assert names(tournament) == ["Odo", "Una"]


def test_a_bad_cell_holds_everything_back_until_it_is_corrected(tournament, gm):
    table = gm.submit(gm.post("import", text="Odo\nUna: lance=abc"), "import-confirm")
    assert "Lance must be a whole number" in text(table)
    assert form_on(table, gm.url("import-confirm"))["lance"] == ["12", "abc"]
    assert names(tournament) == []
    gm.submit(table, "import-confirm", lance=["12", "14"])
    assert names(tournament) == ["Odo", "Una"]


def test_an_unticked_row_is_left_out_with_its_faults(tournament, gm):
    table = gm.post("import", text="Odo\nodo\nUna")
    assert "Names must differ" in text(table)
    gm.submit(table, "import-confirm", wanted=["0", "2"])
    assert names(tournament) == ["Odo", "Una"]


HEADER = "Name,Player,Lance,Shield,Riding,HT\nUna,,9,9,9,9\n"
DOUBTED = {
    "shifted": (HEADER + "Sir Shift,14,13,12,11", "too far left", {"player": ["", "Ann"]}),
    "error for a name": (HEADER + "#REF!,,9,9,9,9", "spreadsheet’s error", {"name": ["Una", "Bo"]}),
    "error for a player": (HEADER + "Bo,#N/A,9,9,9,9", "spreadsheet’s error", {"player": ["", ""]}),
    "unknown stat": ("Una\nBo: lanse=16", "no stat “lanse”", {"lance": ["12", "16"]}),
}


@pytest.mark.parametrize(("pasted", "doubt", "mending"), DOUBTED.values(), ids=DOUBTED)
@pytest.mark.parametrize("way_out", ["mended", "vouched for", "unticked"])
def test_a_red_row_stays_red_until_it_is_seen_to(tournament, gm, pasted, doubt, mending, way_out):
    table = gm.post("import", text=pasted)
    for _ in range(2):
        table = gm.submit(table, "import-confirm")
        assert doubt in text(table)
        assert names(tournament) == []
    done = {"mended": mending, "vouched for": {"vouched": ["1"]}, "unticked": {"wanted": ["0"]}}
    gm.submit(table, "import-confirm", **done[way_out])
    assert len(names(tournament)) == (1 if way_out == "unticked" else 2)


def test_ticks_marks_and_notes_outlast_a_refusal_over_another_row(tournament, gm):
    table = gm.post("import", text="NPCs\nOdo: lanse=16\nBo: sheild=9\nUna: lance=abc")
    table = gm.submit(table, "import-confirm", vouched=["0"], wanted=["0", "2"])
    assert all(word in text(table) for word in ("“NPCs”", "“lanse”", "“sheild”", "1 row needs"))
    mended = {"lance": ["12", "12", "14"]}
    table = gm.submit(table, "import-confirm", wanted=["0", "1", "2"], **mended)
    assert names(tournament) == []
    gm.submit(table, "import-confirm", wanted=["0", "2"])
    assert names(tournament) == ["Odo", "Una"]


def test_no_tick_makes_a_bad_value_good(tournament, gm):
    table = gm.post("import", text="Name,Lance\nOdo,#REF!")
    assert "right as it stands" not in text(table)
    assert "spreadsheet’s error" in text(gm.submit(table, "import-confirm", vouched=["0"]))
    assert names(tournament) == []


def test_choosing_an_encoding_reads_that_file_again_and_leaves_the_rest(tournament, gm):
    files = {"a.csv": "Name;Lance\nИван;14\nОльга;9".encode("cp1251"), "b.txt": "Zoë\nBo".encode()}
    table = gm.post("import", text="Odo", uploads=[SimpleUploadedFile(*f) for f in files.items()])
    assert "a.csv: It was read as Windows-1252" in text(table)
    typed = form_on(table, gm.url("import-confirm"))
    assert typed["encoding"] == [""]
    corrections = {"name": ["Sir Odo", *typed["name"][1:]], "wanted": ["0", "1", "2", "3"]}
    table = gm.submit(table, "import-confirm", encoding=["cp1251"], **corrections)
    assert (names(tournament), "It was read as" in text(table)) == ([], False)
    gm.submit(table, "import-confirm")
    assert names(tournament) == ["Sir Odo", "Иван", "Ольга", "Zoë"]


def test_a_file_that_cannot_be_read_without_its_encoding_is_offered_the_list(tournament, gm):
    file = SimpleUploadedFile("a.csv", "Name;Lance\nŤuk Šťastný;14".encode("cp1250"))
    table = gm.post("import", uploads=file)
    assert "choose its encoding" in text(table)
    table = gm.submit(table, "import-confirm", encoding=["utf-8"])
    assert "not text in utf-8" in text(table)
    gm.submit(gm.submit(table, "import-confirm", encoding=["cp1250"]), "import-confirm")
    assert names(tournament) == ["Ťuk Šťastný"]


def test_a_table_that_was_tampered_with_adds_nobody(tournament, gm):
    table = gm.post("import", text="Odo\nBo")
    gm.submit(table, "import-confirm", packed=["x"])
    gm.submit(table, "import-confirm", name=["Odo"])
    assert names(tournament) == []


def test_a_table_with_nothing_ticked_says_so(gm):
    table = gm.submit(gm.post("import", text="Odo"), "import-confirm", wanted=[])
    assert "Tick at least one knight" in text(table)


def test_1025_knights_are_refused_and_stay_in_the_box(gm):
    pasted = "\n".join(f"Sir Knight {n}" for n in range(1025))
    page = gm.post("import", text=pasted)
    assert "1,024" in text(page)
    assert form_on(page, gm.url("import"))["text"] == [pasted]


def test_an_empty_box_says_what_to_do(gm):
    assert "Type or paste some names" in text(gm.post("import", text=" "))


@pytest.mark.parametrize(("healed", "hp"), [(["on"], 11), ([], 7)])
def test_knights_come_from_an_earlier_tournament_with_arms_and_players(tournament, gm, healed, hp):
    earlier = TournamentFactory(owner=tournament.owner, players=["Ann"], drawn=True)
    factories.rule(earlier, 1, damage=(4, 0))
    gm.submit(gm.post("import-earlier", source=earlier.pk, healed=healed), "import-confirm")
    assert state_of(tournament).entrants == state_of(earlier).entrants
    assert condition(tournament, 1).hp == hp


def test_notes_and_masks_come_from_an_earlier_tournament(tournament, gm):
    earlier = TournamentFactory(owner=tournament.owner)
    factories.amend(earlier, 1, alias="The Black Knight", notes="The king,\nin disguise")
    table = gm.post("import-earlier", source=earlier.pk)
    assert "masked as The Black Knight" in text(table)
    gm.submit(table, "import-confirm")
    assert state_of(tournament).entrants == state_of(earlier).entrants
    assert "Sir Knight 1" not in spectator(tournament).read("knight", 1)


@pytest.mark.parametrize(
    ("healed", "said"), [([], "arrives unfit"), (["on"], "now fit: Sir Knight")]
)
def test_a_knight_who_was_out_arrives_out_or_is_said_to_be_fit(tournament, gm, healed, said):
    earlier = TournamentFactory(owner=tournament.owner, drawn=True)
    factories.rule(earlier, 1, out=(False, True))
    table = gm.post("import-earlier", source=earlier.pk, healed=healed)
    assert said in text(table)
    gm.submit(table, "import-confirm")
    assert sum(condition(tournament, k).out for k in state_of(tournament).entrants) == (not healed)


@pytest.mark.parametrize("taken", [["on"], []])
def test_an_earlier_tournaments_settings_are_offered(tournament, gm, taken):
    earlier = TournamentFactory(owner=tournament.owner)
    assert "its settings" not in text(gm.post("import-earlier", source=earlier.pk))
    game_master(earlier).fill_in("settings", hides_numbers="on", plays_at_table="on")
    table = gm.post("import-earlier", source=earlier.pk)
    assert "Hidden numbers: yes." in text(table)
    assert form_on(table, gm.url("import-confirm"))["settings"] == ["on"]
    gm.submit(table, "import-confirm", settings=taken)
    tournament.refresh_from_db()
    assert tournament.hides_numbers == tournament.plays_at_table == bool(taken)


def test_another_game_masters_tournament_is_no_source(gm):
    page = gm.post("import-earlier", source=TournamentFactory().pk)
    assert page.status_code == 422
    assert "Sir Knight 1" not in text(page)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_downloaded_roster_reads_back(ruleset):
    field = [RecruitFactory(ruleset=ruleset, name=name, player="Zoë") for name in ("=Odo", "Ú, na")]
    source, target = (TournamentFactory(ruleset=ruleset, knights=each) for each in (field, 0))
    file = SimpleUploadedFile("roster.csv", game_master(source).get("roster-file").content)
    gm = game_master(target)
    gm.submit(gm.post("import", uploads=file), "import-confirm")
    assert as_recruits(state_of(target)) == as_recruits(state_of(source))


def test_the_blank_template_reads_back_once_filled_in():
    tournament = TournamentFactory(knights=1)
    gm = game_master(tournament)
    filled = SimpleUploadedFile("roster.csv", gm.get("roster-file", blank="").content + b"Odo\r\n")
    gm.submit(gm.post("import", uploads=filled), "import-confirm")
    assert names(tournament) == ["Sir Knight 1", "Odo"]


@pytest.mark.parametrize(
    ("pasted", "is_folded"),
    [
        ("Odo\nIvo", True),
        ("Odo\nIvo: lance=14", False),
        ("Odo\nIvo: player=Ann", False),
        ("Odo\nOdo", False),
    ],
)
def test_the_table_is_folded_away_where_there_are_only_names(gm, pasted, is_folded):
    page = gm.post("import", text=pasted)
    assert ("Correct them, or give stats" in text(page)) == is_folded
    assert len(form_on(page, gm.url("import-confirm"))["lance"]) == 2


def test_going_back_from_the_table_brings_back_the_text(tournament, gm):
    table = gm.post("import", text="Odo, Cy\nKay")
    page = gm.submit(table, "import-confirm", **{"back-to-text": ""})
    assert form_on(page, gm.url("import"))["text"] == ["Odo, Cy\nKay"]
    assert "Kay" not in [each.name for each in state_of(tournament).entrants.values()]
