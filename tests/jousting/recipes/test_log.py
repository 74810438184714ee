import pytest

from jousting.bout import Bout
from jousting.dice import Throw
from jousting.events import Rolled
from jousting.rulesets import RULESETS


@pytest.mark.parametrize(("hp", "reading"), [(52, "dealt"), (1, "more than enough")])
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
