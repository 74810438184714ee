import pytest

from jousting.refusal import Refusal
from tests.tournament.rosters import samples
from tests.tournament.rosters.samples import PITS, gcs, gcs_skill, knights, names, problems, read

SKILLS = ("lance", "shield", "riding")


@pytest.mark.parametrize(
    ("text", "wounds", "guessed"),
    [
        (samples.GCS_5, 3, ()),
        (samples.GCS_1, 3, SKILLS),
        (samples.GCS_XML, 3, SKILLS),
        (samples.GCA, 0, ()),
        (samples.FOUNDRY, 3, ()),
        (samples.FOUNDRY.replace('"system"', '"data"'), 3, ()),
        (samples.FOUNDRY_1, 3, ()),
        (samples.FOUNDRY_1.replace("importedValue", "import"), 3, ()),
        (samples.FANTASY_GROUNDS, 3, ()),
        (samples.FANTASY_GROUNDS_NPC, 3, ()),
    ],
    ids=[
        "GCS 5",
        "GCS 1",
        "GCS XML",
        "GCA5",
        "Foundry",
        "old Foundry",
        "Foundry 1.0",
        "early Foundry 1.0",
        "Fantasy Grounds",
        "Fantasy Grounds NPC",
    ],
)
def test_every_program_gives_the_same_knight(text, wounds, guessed):
    [knight] = knights(text.encode("utf-8-sig"))
    assert (knight.name, knight.guessed) == ("Odo", guessed)
    assert list(knight.stats.values()) == [14, 12, 13, 11, 13, wounds]
    assert knights(text) == [knight]


@pytest.mark.parametrize(
    ("skills", "levels"),
    [
        ([], [7, 8, 7]),
        ([gcs_skill("Spear", 14), gcs_skill("Animal Handling", 12, "Equines")], [11, 8, 9]),
        ([gcs_skill("Spear", 8), gcs_skill("Mind Shield", 18), gcs_skill("Lance", 0)], [7, 8, 7]),
    ],
)
def test_a_missing_skill_takes_its_best_default_as_a_guess(skills, levels):
    [knight] = knights(gcs(*skills))
    assert [knight.stats[key] for key in SKILLS] == levels
    assert knight.guessed == SKILLS


def test_without_a_horse_the_best_mount_will_do():
    sheet = gcs(gcs_skill("Riding", 11, "Camel"), gcs_skill("Riding", 15, "Griffin"))
    assert knights(sheet)[0].stats["riding"] == 15


def test_a_sheet_without_a_name_takes_the_name_of_its_file():
    assert names(gcs(profile={}).encode()) == ["knights"]


@pytest.mark.parametrize(("typed", "player"), [("Ann", "Ann"), ("NPC", "")])
def test_the_player_is_offered_unless_it_is_plainly_nobody(typed, player):
    assert knights(gcs(profile={"name": "Odo", "player_name": typed}))[0].player == player


def test_foundry_1_keeps_the_player_in_a_profile():
    assert knights(samples.FOUNDRY_1.replace('"player": ""', '"player": "Ann"'))[0].player == "Ann"


def test_a_fantasy_grounds_campaign_gives_its_characters_and_non_player_characters():
    def record(name):
        return f"<id-1><name>{name}</name><attributes><health>9</health></attributes></id-1>"

    campaign = (
        f"<root><charsheet>{record('Odo')}</charsheet>"
        f"<combattracker><list>{record('Odo')}</list></combattracker>"
        f"<npc><category>{record('Bo')}</category>{record('Cy')}</npc></root>"
    )
    assert names(campaign) == ["Odo", "Bo", "Cy"]


@pytest.mark.parametrize("encoding", ["latin-1", "utf-8"])
def test_accents_survive_a_true_or_a_false_declaration(encoding):
    assert names(samples.FANTASY_GROUNDS.replace("Odo", "Björn").encode(encoding)) == ["Björn"]


def test_hit_points_in_words_are_left_for_the_user():
    sheet = samples.GCS_XML.replace(">10</current_hp>", ">half</current_hp>").encode()
    assert "“half”" in problems(sheet)["knights.csv", "wounds"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"version": 5, "skills": []}', "GCS template"),
        ("<template><skill_list/></template>", "GCS template"),
        ('{"version": 5, "rows": []}', "library list"),
        ('{"name": "Odo", "system": {"attributes": {"hp": 7}}}', "not one for GURPS"),
        ('{"dependencies": {}}', "not a character"),
        ("<html><body/></html>", "not a character"),
        (samples.GCS_5[:-20], "cut short"),
        (samples.GCA[:-20], "cut short"),
        ("[" * 100_000, "nested"),
        ("<character>" * 1000, "nested"),
        ('<!DOCTYPE a [<!ENTITY b "c">]><character>&b;</character>', "entities"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_character_is_refused_for_what_it_is(text, cause):
    with pytest.raises(Refusal, match=cause):
        read(text.encode())


def test_a_character_does_not_fit_another_game():
    with pytest.raises(Refusal, match="GURPS character"):
        read(samples.GCS_5, PITS)
