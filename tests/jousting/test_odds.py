import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from jousting.bout import Bout
from jousting.dice import Dice, Throw
from jousting.odds import Odds, odds, odds_now
from jousting.questions import Choice, Habit, Option, Roll, answer_unasked, choose, roll
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from jousting.rulesets.pits_and_perils import PitsAndPerils
from tests.jousting.meetings import figures

CASES = json.loads((Path(__file__).parents[1] / "cases/odds.json").read_text())
GURPS, PITS = RULESETS["gurps"], RULESETS["pits-and-perils"]
ARIOSTO = "Sir Ariosto: lance=15 shield=15 riding=13 ht=12"
GORESPEAR = "Sir Gorespear: lance=13 shield=12 riding=15 ht=12"


def typed(values):
    return {key: str(value) for key, value in values.items() if key != "name"}


def knight(ruleset, **stats):
    return ruleset.arriving(ruleset.read_stats(typed(stats)))


def throw(bout, *totals):
    for total in totals:
        bout.answer(min(bout.questions), Throw(total))


@pytest.mark.parametrize("case", CASES)
def test_the_reference_cases(case):
    ruleset = RULESETS[case["ruleset"]]
    entries = tuple(knight(ruleset, **stats) for stats in case["knights"])
    chances = odds(ruleset, ruleset.read_rules(typed(case["rules"])), entries)
    for key, expected in case["expected"].items():
        assert getattr(chances, key) == pytest.approx(expected, abs=2e-9)


def test_a_modifier_counts_as_so_much_skill():
    rules, plain = GURPS.read_rules({}), knight(GURPS)
    skilled = knight(GURPS, lance=14, shield=14, riding=14)
    favoured = replace(plain, modifier=2)
    assert odds(GURPS, rules, (favoured, plain)) == odds(GURPS, rules, (skilled, plain))


def test_a_knight_who_is_out_loses_without_being_put_out_again():
    entries = knight(PITS, level=1, wounds=10), knight(PITS)
    assert odds(PITS, PITS.read_rules({}), entries) == Odds(0, 1, 0, (0, 0))


def test_in_mid_pass_the_odds_are_those_of_its_start():
    bout = Bout(PITS, PITS.read_rules({"luck_on_attacks": "no"}), (knight(PITS), knight(PITS)))
    before = odds_now(bout)
    throw(bout, 8, 8, 6, 6)
    bout.answer(min(bout.questions), "spend")
    assert bout.tilt.riders[0].damage
    assert odds_now(bout) == before

    bout.answer(min(bout.questions), "spend")
    hurt = knight(PITS, wounds=2, luck=1)
    assert odds_now(bout) == odds(PITS, bout.tilt.rules, (hurt, hurt))


def test_damage_so_far_counts_when_less_damage_wins():
    rules = GURPS.read_rules({"both_down": "less_damage"})
    bout = Bout(GURPS, rules, (knight(GURPS), knight(GURPS)))
    throw(bout, 12, 8)
    arrived_hurt = odds(GURPS, rules, (knight(GURPS, wounds=4), knight(GURPS)))
    assert odds_now(bout).first < arrived_hurt.first - 0.01


def test_a_finished_bout_is_certain():
    bout = Bout(PITS, PITS.read_rules({}), (knight(PITS, luck=0), knight(PITS, hp=2, luck=0)))
    throw(bout, 12, 3)
    assert odds_now(bout) == Odds(1, 0, 0, (0, 1))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("ruleset", "stats"), [(GURPS, {"wounds": 20}), (PITS, {"hp": 7, "attack_bonus": 2})]
)
def test_ridden_bouts_agree(ruleset, stats):
    rules = ruleset.read_rules({"both_down": "less_damage"})
    entries, rng, count = (knight(ruleset, **stats), knight(ruleset)), Random(1), 10_000
    results = []
    for _ in range(count):
        bout = Bout(ruleset, rules, entries)
        while bout.questions:
            number, question = min(bout.questions.items())
            bout.answer(number, answer_unasked(question, Habit.ALWAYS_SAVE, rng))
        results.append((odds_now(bout), 1 / count))
    exact = odds(ruleset, rules, entries)
    assert figures(Odds.mixed(results)) == pytest.approx(figures(exact), abs=0.015)


class Quintain(PitsAndPerils):
    """No tables. The first knight falls on a 1; otherwise the second guesses, and may fall."""

    tables = None

    def ride_pass(self, tilt):
        (thrown,) = yield from roll([Roll(0, "Aim", Dice(1))])
        options = Option("high", "High"), Option("low", "Low")
        (guess,) = yield from choose([Choice(1, "Guard", "", options)])
        if thrown.total == 1:
            tilt.unhorse(tilt.riders[0])
        elif guess == "low":
            tilt.unhorse(tilt.riders[1])


class Stalemate(Quintain):
    def ride_pass(self, tilt):
        yield from roll([Roll(0, "Aim", Dice(1))])


def test_a_ruleset_without_tables_has_odds_too():
    chances = odds(Quintain(), PITS.read_rules({}), (knight(PITS), knight(PITS)))
    assert figures(chances) == pytest.approx((5 / 7, 2 / 7, 0, 0, 0), abs=1e-9)


def test_a_bout_that_cannot_end_is_refused():
    with pytest.raises(Refusal, match="never end"):
        odds(Stalemate(), PITS.read_rules({}), (knight(PITS), knight(PITS)))


def test_the_command_prints_json(capsys):
    call_command("odds", "gurps", ARIOSTO, GORESPEAR, "--json")
    printed = json.loads(capsys.readouterr().out)
    assert {key: printed[key] for key in CASES[0]["expected"]} == pytest.approx(
        CASES[0]["expected"], abs=1e-8
    )


def test_the_command_tells_the_chances(capsys):
    call_command("odds", "gurps", ARIOSTO, GORESPEAR)
    assert capsys.readouterr().out.splitlines() == [
        "Sir Ariosto: wins 65.95%, is put out 0.02%",
        "Sir Gorespear: wins 34.04%, is put out 0.11%",
        "Nobody wins: under 0.01%",
    ]


def test_the_command_says_what_it_assumes(capsys):
    call_command("odds", "pits-and-perils", "A: level=1", "B: level=2", "--rule=both_down=on_foot")
    printed = capsys.readouterr().out
    assert "luck for saves" in printed
    assert "on foot is taken to be even" in printed


def test_the_command_refuses_a_rule_of_another_ruleset():
    with pytest.raises(CommandError, match="no house rule"):
        call_command("odds", "gurps", ARIOSTO, GORESPEAR, "--rule=ability_saves=no")


def test_numpy_waits_until_odds_are_asked_for():
    check = "import sys, jousting.odds; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True, cwd=Path(__file__).parents[2])
