"""The import box, and the table that corrects what it read."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from jousting.rulesets import RULESETS
from tests import factories
from tests.factories import RecruitFactory, TournamentFactory, condition, state_of
from tests.tournament.views.visitors import form_on, game_master, text
from tournament.reports.recruits import as_recruits

pytestmark = pytest.mark.django_db


@pytest.fixture
def tournament():
    return TournamentFactory(knights=0)


@pytest.fixture
def gm(tournament):
    return game_master(tournament)


def names(tournament):
    return [recruit.name for recruit in as_recruits(state_of(tournament))]


def test_pasted_knights_are_saved_only_once_confirmed(tournament, gm):
    table = gm.post("import", text="Sir Odo\nDame Ysolde: lance=15 player=Ann")
    assert names(tournament) == []
    gm.submit(table, "import-confirm")
    odo, ysolde = as_recruits(state_of(tournament))
    assert (odo.stats["lance"], ysolde.stats["lance"], ysolde.player) == (12, 15, "Ann")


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
