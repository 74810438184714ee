import json
from pathlib import Path

import pytest

from jousting.bout import Bout, count_passes
from jousting.dice import Throw
from jousting.events import Rolled
from jousting.questions import Choice
from jousting.rulesets import RULESETS
from jousting.rulesets.recipes import SHIPPED

CASES = json.loads((Path(__file__).parents[2] / "cases/more-bouts.json").read_text("utf-8"))
OF_RECIPES = [case for case in CASES if case["ruleset"] in {each.key for each in SHIPPED}]


def as_typed(values):
    return {key: str(value) for key, value in values.items() if key != "name"}


@pytest.mark.parametrize("case", OF_RECIPES, ids=lambda case: f"{case['ruleset']} {case['shows']}")
def test_a_bout_goes_as_it_was_worked_out_by_hand(case):
    ruleset, names = RULESETS[case["ruleset"]], [knight["name"] for knight in case["knights"]]
    entries = tuple(ruleset.arriving(ruleset.read_stats(as_typed(k))) for k in case["knights"])
    bout = Bout(ruleset, ruleset.read_rules(as_typed(case["rules"])), entries)
    choices, dice = iter(case.get("choices", [])), iter(case["dice"])
    while bout.questions:
        number, asked = next(iter(bout.questions.items()))
        is_choice = isinstance(asked, Choice)
        bout.answer(number, next(choices) if is_choice else asked.dice.read(str(next(dice))))
    assert [*choices, *dice] == []
    assert case["expected"] == {
        "winner": None if bout.outcome.winner is None else names[bout.outcome.winner],
        "ending": bout.outcome.ending,
        "passes": count_passes(bout.events),
        "knights": [
            {"name": name, "damage": r.damage, "hp": r.hp, "score": r.score, "out": r.out}
            for name, r in zip(names, bout.tilt.riders, strict=True)
        ],
    }


@pytest.mark.parametrize(("hp", "reading"), [(52, "dealt"), (1, "more than was left to lose")])
def test_damage_past_the_last_hit_point_says_so(hp, reading):
    ruleset = RULESETS["d20"]
    entries = tuple(ruleset.arriving(ruleset.read_stats({"hp": str(each)})) for each in (52, hp))
    answers = {1: "steady", 2: "steady", 3: Throw(19, (19,)), 4: Throw(2, (2,)), 5: Throw(6, (6,))}
    bout = Bout(ruleset, ruleset.read_rules({}), entries, answers)
    rolls = [event for event in bout.events if isinstance(event, Rolled)]
    assert [each.reading for each in rolls if each.title == "Damage"] == [reading]


@pytest.mark.parametrize(
    ("ruleset", "stances", "rolls", "needed"),
    [
        ("d20", ["steady", "aggressive"], [2, 2], ["needing 13", "needing 18"]),
        ("d20", ["steady", "steady"], [20, 1], ["", ""]),
        ("points", [], [11, 5], ["needing 10", "needing 7"]),
        ("roll-under", [], [2, 2], ["", ""]),
    ],
)
def test_a_strike_says_what_its_blow_needed_if_that_is_plain(ruleset, stances, rolls, needed):
    ruleset = RULESETS[ruleset]
    entry = ruleset.arriving(ruleset.read_stats({}))
    answers = dict(enumerate([*stances, *map(Throw, rolls)], start=1))
    bout = Bout(ruleset, ruleset.read_rules({}), (entry, entry), answers)
    assert [event.needed for event in bout.events if isinstance(event, Rolled)] == needed
