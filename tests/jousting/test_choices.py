"""Secret choices, aim and guard, and giving choices on the command line."""

import json
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from jousting.bout import Bout, scores
from jousting.dice import Dice
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from tests.jousting.meetings import line

CASES = json.loads((Path(__file__).parents[1] / "cases/more-bouts.json").read_text("utf-8"))
CHAINMAIL = RULESETS["chainmail"]
BREAKS, GLANCES = "base/steady_seat", "sinister_fess/steady_seat"


def ridden(*keys):
    entry = CHAINMAIL.arriving(CHAINMAIL.read_stats({}))
    return Bout(CHAINMAIL, CHAINMAIL.read_rules({}), (entry, entry), dict(enumerate(keys, start=1)))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['ruleset']}: {case['shows']}")
def test_the_command_rides_the_reference_bouts(case, capsys):
    call_command(
        "joust",
        case["ruleset"],
        *map(line, case["knights"]),
        *(f"--rule={key}={value}" for key, value in case["rules"].items()),
        f"--choices={','.join(case['choices'])}",
        f"--dice={','.join(map(str, case['dice']))}",
        "--json",
    )
    knights = [{**knight, "luck": 0} for knight in case["expected"]["knights"]]
    assert json.loads(capsys.readouterr().out) == {**case["expected"], "knights": knights}


@pytest.mark.parametrize(
    ("ruleset", "choices", "cause"),
    [
        ("chainmail", BREAKS, r"Too few choices.*choice 2 \(pass 1, the second"),
        ("chainmail", "helm/shield_low,Helm/Shield_High, x", "Too many choices.*2 of the 3"),
        ("chainmail", "helm/lean_left", "not allowed as choice 1.*helm/steady_seat"),
        ("chainmail", f"{BREAKS},{GLANCES},base/shield_low", "not allowed as choice 3"),
        ("d20", "bold", "Choose from steady, aggressive"),
        ("pits-and-perils", "keep", "Too many choices"),
    ],
)
def test_wrong_choices_are_refused_with_the_cause(ruleset, choices, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("joust", ruleset, "Ann", "Bors", f"--choices={choices}")


def test_the_first_passes_fell_as_many_as_the_matrix_says():
    keys = [option.key for option in ridden().questions[1].options]
    falls = Counter(
        tuple(event.side for event in ridden(*pair).events if getattr(event, "fate", ""))
        for pair in product(keys, keys)
    )
    assert falls == {(): 467, (0,): 246, (1,): 246, (0, 1): 130}


def test_a_broken_lance_forces_the_steady_seat_for_one_pass():
    def open_to_each(*keys):
        return [len(asked.options) for asked in ridden(*keys).questions.values()]

    assert open_to_each(BREAKS, GLANCES) == [8, 33]
    assert open_to_each(BREAKS, GLANCES, GLANCES, GLANCES) == [33, 33]


def test_a_secret_choice_can_be_changed_until_both_are_in():
    bout = ridden(GLANCES)
    bout.answer(1, BREAKS)
    assert bout.events == ridden().events
    bout.answer(2, GLANCES)
    assert scores(bout.events) == (-1, 0)
    with pytest.raises(Refusal, match="not open"):
        bout.answer(1, GLANCES)


@pytest.mark.parametrize(
    ("dice", "typed", "total"),
    [
        ("d100", "73", 73),
        ("d100", "70 3", 73),
        ("d100", "00 7", 7),
        ("d100", "00 0", 100),
        ("d100", "00", 100),
        ("2d10", "0 4", 14),
        ("2d12", "12 11", 23),
    ],
)
def test_table_dice_are_read_as_they_are_marked(dice, typed, total):
    assert Dice.parse(dice).read(typed).total == total
