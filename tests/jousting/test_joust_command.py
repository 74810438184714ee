import json
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from tests.jousting.meetings import line

CASES = json.loads((Path(__file__).parents[1] / "cases" / "bouts.json").read_text("utf-8"))
ARIOSTO = "Sir Ariosto: lance=15 shield=15 riding=13 ht=12"
GORESPEAR = "Sir Gorespear: lance=13 shield=12 riding=15 ht=12"
ARTICLE = "13,8,8,9,11,10,10,17,5"


def joust(*arguments, ruleset="gurps", knights=(ARIOSTO, GORESPEAR), stderr=None):
    stdout = StringIO()
    call_command("joust", ruleset, *knights, *arguments, stdout=stdout, stderr=stderr or StringIO())
    return stdout.getvalue()


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["shows"])
def test_reference_bout(case):
    rules = [f"--rule={key}={value}" for key, value in case["rules"].items()]
    dice = f"--dice={','.join(map(str, case['dice']))}"
    knights = map(line, case["knights"])
    printed = joust(dice, "--json", *rules, ruleset=case["ruleset"], knights=knights)
    told, expected = json.loads(printed), case["expected"]
    assert (told.pop("ending") == "neither") == (expected["winner"] is None)
    assert told == {**expected, "knights": [{**each, "score": 0} for each in expected["knights"]]}


def test_tells_each_pass_and_the_result():
    told = joust("--dice", ARTICLE)
    assert told.startswith("Sir Ariosto (Jousting 14) against Sir Gorespear (Jousting 13)")
    assert "Pass 4" in told
    assert "Gorespear, joust: 17 against 13, critical, failed by 4" in told
    assert told.endswith("Sir Ariosto wins.\nSir Ariosto: 8/12 HT\nSir Gorespear: -3/12 HT\n")


@pytest.mark.parametrize(
    ("dice", "message"),
    [
        ("", "Too few dice: the bout needs roll 1"),
        ("13,8,8", r"Too few dice: the bout needs roll 4 \(pass 2, joust, 3d6\)"),
        (f"{ARTICLE},4", "Too many dice: the bout was over after 9 of the 10"),
        ("13,19", "Impossible roll 2 .* from 3 to 18"),
        ("13,8,8,9,11,10,10,17,7", "Impossible roll 9 .* cannot show 7"),
        ("13,eight", "Impossible roll 2 .*eight"),
        ("13,,8", "Impossible roll 2"),
    ],
)
def test_refuses_dice_that_do_not_fit(dice, message):
    with pytest.raises(CommandError, match=message):
        joust(f"--dice={dice}")


@pytest.mark.parametrize(
    ("knight", "message"),
    [
        ("Bors: lance=abc", "Bors: Lance must be a whole number from 1 to 40"),
        ("Bors: lance=500", "Bors: Lance must be a whole number from 1 to 40"),
        ("Bors: charm=3", "no stat “charm”"),
        ("Bors: ht=10 wounds=60", "Wounds must be below 60"),
        ("sir ariosto", "Both knights are called"),
        (" ", "A name is needed"),
    ],
)
def test_refuses_a_bad_knight(knight, message):
    with pytest.raises(CommandError, match=message):
        joust(knights=(ARIOSTO, knight))


@pytest.mark.parametrize(
    ("rule", "message"),
    [
        ("edition=5", "one of 3, 4"),
        ("first_aid=perhaps", "yes or no"),
        ("ability_saves=no", "no house rule “ability_saves”"),
        ("edition", "KEY=VALUE"),
        ("both_down=on_foot", "needs a game master"),
    ],
)
def test_refuses_a_bad_rule(rule, message):
    with pytest.raises(CommandError, match=message):
        joust("--rule", rule)


def test_refuses_an_unknown_ruleset():
    with pytest.raises(CommandError, match="no ruleset or file “chess”"):
        joust(ruleset="chess")


@pytest.mark.parametrize("ruleset", ["gurps", "pits-and-perils"])
def test_the_seed_decides_the_bout(ruleset):
    def ridden(seed):
        return joust(f"--seed={seed}", ruleset=ruleset, knights=("Ann", "Bors"))

    assert ridden(0) == ridden(0)
    assert ridden(0) != ridden(1)


def test_assumed_stats_are_a_warning_and_leave_the_json_clean():
    stderr = StringIO()
    assert json.loads(joust("--json", knights=(ARIOSTO, "Bors: lance=9"), stderr=stderr))
    assert "Bors: assuming shield=12 riding=12 ht=11" in stderr.getvalue()


def test_a_knight_who_arrives_out_loses_with_no_dice():
    knights = "Ann: level=1 wounds=10", "Bors: level=1"
    summary = json.loads(joust("--json", "--dice=", ruleset="pits-and-perils", knights=knights))
    assert (summary["winner"], summary["passes"]) == ("Bors", 0)
