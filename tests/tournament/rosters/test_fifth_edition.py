"""Fifth-edition files, stat blocks and spreadsheets give the d20 joust's stats."""

import json

import pytest

from jousting.refusal import Refusal
from jousting.rulesets import recipes
from tests.tournament.rosters import fifth_edition, samples
from tests.tournament.rosters.fifth_edition import (
    BITS,
    BLOCK_2014,
    BLOCK_2024,
    D20,
    OPEN5E,
    actor,
    beyond,
    carried,
    effect,
    gear,
    granted,
)
from tests.tournament.rosters.samples import GURPS, PITS, knights, problems, read
from tournament.rosters import write_csv

FIGHTER = {"attack": 6, "ac": 14, "strength": 3, "seat": 3, "hp": 46, "wounds": 16}
ODO = {"attack": 7, "ac": 17, "strength": 4, "seat": 7, "hp": 60, "wounds": 0}
RING = effect("attributes.ac.bonus", "+1")
GRANTS_AC = [granted("bonus", "armor-class", 1)]


def knight(given, ruleset=D20):
    (only,) = knights(given if isinstance(given, str) else json.dumps(given), ruleset)
    return only


@pytest.mark.parametrize(
    ("sheet", "differences"),
    [
        (actor(), {}),
        (actor(gear("heavy", 18), gear("shield", 2)), {"ac": 20}),
        (actor(gear("medium", 14)), {"ac": 16}),
        (actor(gear("light", 12), gear("heavy", 18, equipped=False)), {"ac": 16}),
        (actor(gear("", armor={"type": "heavy", "value": 16, "magicalBonus": 1})), {"ac": 17}),
        (actor(gear("shield", 2), ac="flat"), {"ac": 12}),
        (actor(gear("shield", 2), ac="natural"), {"ac": 14}),
        (actor(effects=[effect("attributes.ac.calc", "unarmoredBarb", 5)]), {"ac": 16}),
        (actor(gear("ring", effects=[RING])), {"ac": 15}),
        (actor(gear("ring", effects=[RING]), effects=[RING | {"origin": "Item.ring"}]), {"ac": 15}),
        (actor(gear("ring", effects=[RING], attunement="required")), {}),
        (actor(gear("ring", effects=[RING | {"transfer": False}, RING | {"disabled": True}])), {}),
        (actor(hp=40, riding=2), {"hp": 40, "wounds": 10, "seat": 9}),
        (
            actor(effects=[effect("abilities.str.value", 19, 4)]),
            {"attack": 7, "strength": 4, "seat": 4},
        ),
        (beyond(), {}),
        ({"data": beyond()}, {}),
        (beyond(carried(3, 18), carried(4, 2), carried(4, 3, equipped=False)), {"ac": 20}),
        (
            beyond(carried(2, 14), modifiers=[granted("bonus", "armored-armor-class", 1)]),
            {"ac": 17},
        ),
        (beyond(modifiers=[granted("set", "unarmored-armor-class", statId=5)]), {"ac": 15}),
        (beyond(carried(grantedModifiers=GRANTS_AC)), {"ac": 15}),
        (beyond(carried(grantedModifiers=GRANTS_AC, canAttune=True)), {}),
        (beyond(modifiers=[granted("bonus", "choose-an-ability-score", 2)]), {}),
        (beyond(modifiers=[granted("bonus", "constitution-score", 2)]), {"hp": 51}),
        (beyond(modifiers=[granted("proficiency", "animal-handling")]), {"seat": 6}),
        (beyond(characterValues=[{"typeId": 26, "valueId": "11", "value": 4}]), {"seat": 9}),
        (
            beyond(overrideHitPoints=20, overrideStats=[{"id": 1, "value": 9}]),
            {"hp": 20, "attack": 2, "strength": -1, "seat": -1},
        ),
    ],
)
def test_a_character_is_worked_out_as_its_program_would(sheet, differences):
    odo = knight(sheet)
    assert (odo.name, odo.stats, odo.guessed) == ("Odo", FIGHTER | differences, ())


@pytest.mark.parametrize(
    "given",
    [
        *(OPEN5E, {"count": 1, "results": [OPEN5E]}, [BITS], BLOCK_2014, BLOCK_2024),
        *(fifth_edition.BLOCK_IN_MARKDOWN, fifth_edition.BLOCK_FROM_A_PAGE),
    ],
    ids=range(7),
)
def test_a_monster_reads_the_same_in_every_layout(given):
    odo = knight(given)
    assert (odo.name, odo.stats, odo.guessed) == ("Sir Odo, the Grim", ODO, ())


@pytest.mark.parametrize(
    ("given", "guessed"),
    [
        (actor(ac="custom"), ("ac",)),
        (actor(effects=[effect("attributes.ac.bonus", "@abilities.int.mod")]), ("ac",)),
        (actor() | {"items": []}, ("attack", "hp")),
        (beyond(modifiers=[granted("set", "minimum-base-armor-class", 17)]), ("ac",)),
        (BLOCK_2024.replace("CR 5 (XP 1,800; PB +3)", ""), ("attack",)),
    ],
    ids=range(5),
)
def test_what_had_to_be_estimated_is_a_guess(given, guessed):
    assert knight(given).guessed == guessed


def test_stat_blocks_and_single_lines_may_follow_one_another():
    large = BLOCK_2024.replace("Sir Odo, the Grim", "Large Marge, the Bold (played by Ann)")
    text = f"Day one\n\n{BLOCK_2014}Bo: attack=9\n{large}"
    found = [(each.name, each.player, each.stats["attack"]) for each in knights(text, D20)]
    assert found == [
        ("Sir Odo, the Grim", "", 7),
        ("Bo", "", 9),
        ("Large Marge, the Bold", "Ann", 7),
    ]
    assert "“Day one”" in read(text, D20).notes[0]


def test_a_block_with_no_name_does_not_take_one_from_the_prose_above():
    assert list(problems(BLOCK_2014 + BLOCK_2024.partition("\n")[2], D20)) == [("line 12", "name")]


@pytest.mark.parametrize(
    ("roster", "attack", "strength", "seat"),
    [
        ("Name,STR,Level\nOdo,16,5", 6, 3, 3),
        ("Name;Strength;Class & Level\nOdo;8;Paladin 7 / Bard 2", 3, -1, -1),
        ("Name,STR,CR\nOdo,16 (+3),1/2", 5, 3, 3),
        ("Name,STR,CR\nOdo,16.0,5 (1800 XP)", 6, 3, 3),
        ("Name,STR\nOdo,10", 2, 0, 0),
        ("Name,STR,Lvl\nOdo,+3,9", 7, 3, 3),
        ("Name,Strength,Strength modifier,Level\nOdo,16,3,1", 5, 3, 3),
        ("Name,STR,Level,Attack,Seat\nOdo,16,5,8,7", 8, 3, 7),
        ("Name,Odo\nAC,18\nHP,52\nSTR,16\nLevel,5", 6, 3, 3),
        ("Odo: STR 16, level 5", 6, 3, 3),
        ("Odo: strength=7", 9, 7, 7),
        ("Odo", 5, 3, 3),
    ],
)
def test_strength_and_a_level_give_the_attack_and_seat(roster, attack, strength, seat):
    stats = knight(roster).stats
    assert (stats["attack"], stats["strength"], stats["seat"]) == (attack, strength, seat)


def test_a_worked_out_attack_is_a_guess_but_the_strength_is_not():
    assert knight("Name,STR,Level,AC,HP\nOdo,16,5,18,44").guessed == ("attack", "seat")


def test_a_bad_score_or_level_is_a_problem_in_a_cell_that_can_be_corrected():
    found = problems("Name,STR,Level\nOdo,mighty,5\nBo,16,high", D20)
    assert list(found) == [("row 2", "strength"), ("row 3", "attack")]
    assert "“high” is not a level" in found["row 3", "attack"]


def test_the_roster_file_reads_back():
    giants = knights("Odo: strength=+9 attack=1\nBo: strength=-2", D20)
    assert [k.stats for k in knights(write_csv(giants, D20), D20)] == [k.stats for k in giants]


def test_a_recipe_that_keeps_the_stats_reads_the_same_files():
    level = '[stats]\nlevel = { label = "Rank", default = 1, low = 1, high = 20 }'
    ours = recipes.custom(D20.source.replace("[stats]", level))
    assert knight(BLOCK_2024, ours).stats == ODO | {"level": 1}
    assert knight(BLOCK_2024, ours).guessed == ("level",)
    stats = knight("Name,STR,Lvl\nOdo,16,5", ours).stats
    assert (stats["level"], stats["attack"]) == (5, 6)


@pytest.mark.parametrize(
    ("given", "ruleset", "message"),
    [
        (json.dumps(actor()), GURPS, "fifth-edition character, which does not fit “GURPS"),
        (json.dumps(beyond()), PITS, "fifth-edition character"),
        (BLOCK_2014, GURPS, "fifth-edition stat block.*is for “Three lances"),
        ("Name,Level,STR,AC,HP\nOdo,5,16,18,44", GURPS, "is for “Three lances"),
        ("Name,Attack,AC,Riding\nOdo,5,18,3", GURPS, "is for “Three lances"),
        (samples.GCS_5, D20, "GURPS character, which does not fit “Three lances"),
        (samples.FOUNDRY, D20, "GURPS character"),
        (samples.STAT_BLOCKS, D20, "GURPS stat block"),
        (samples.CSV, D20, "is for “GURPS"),
        ('{"name": "Odo"}', D20, "not a character from Foundry VTT, D&D Beyond"),
    ],
    ids=range(10),
)
def test_a_file_for_another_game_is_told_which_it_is(given, ruleset, message):
    with pytest.raises(Refusal, match=message):
        read(given, ruleset)
