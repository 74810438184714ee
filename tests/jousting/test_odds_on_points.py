"""Odds of bouts that can end on points: exact where that is quick, and else sampled."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import pytest
from django.core.management import call_command

from jousting.bout import Bout
from jousting.dice import Throw
from jousting.endings import Ending, Outcome
from jousting.events import Told
from jousting.odds import Odds, _estimating, _scoring, odds, odds_now
from jousting.odds.exploring import Passes, explore
from jousting.odds.sampling import sample_bout
from jousting.questions import Habit
from jousting.rulesets import RULESETS
from tests.jousting.meetings import figures, meeting
from tests.recipes import changed

CASES = json.loads((Path(__file__).parents[1] / "cases/more-odds.json").read_text("utf-8"))
POINTS = RULESETS["points"]


def varied(ruleset, old, new):
    assert old in ruleset.source
    return replace(ruleset, source=ruleset.source.replace(old, new))


@pytest.mark.parametrize("case", CASES, ids=lambda c: f"{c['ruleset']}-{c['rules']['both_down']}")
def test_the_reference_odds_agree(case):
    chances = odds(*meeting(RULESETS[case["ruleset"]], *case["knights"], **case["rules"]))
    assert chances.is_exact
    assert figures(chances)[:3] == pytest.approx(tuple(case["expected"].values()), abs=2e-9)


@pytest.mark.parametrize(
    ("ruleset", "both_down", "answers"),
    [
        pytest.param(
            RULESETS["chainmail"],
            "on_foot",
            ["base/steady_seat", "helm/steady_seat"],
            marks=pytest.mark.slow,
        ),
        (POINTS, "less_damage", [Throw(8), Throw(3)]),
        pytest.param(
            varied(POINTS, "passes = 3", "points = 2\npasses = 4"),
            "ride_again",
            [Throw(2), Throw(5)],
            marks=pytest.mark.slow,
        ),
    ],
    ids=["memory", "damage", "both goals"],
)
def test_in_mid_bout_they_are_what_riding_every_answer_finds(ruleset, both_down, answers):
    terms = meeting(ruleset, {"hp": 2}, {"hp": 3}, both_down=both_down)
    bout = Bout(*terms, dict(enumerate(answers, start=1)))
    assert bout.pass_number == 2
    ridden = explore(bout.position, Passes(*terms).sequels)
    assert figures(odds_now(bout)) == pytest.approx(figures(ridden), abs=2e-9)


def test_what_cannot_happen_has_no_chance_at_all():
    gentle = varied(RULESETS["d20"], "points = 3", "points = 1")
    gentle = varied(gentle, 'damage = "', 'damage = "1" # ')
    assert odds(*meeting(gentle, {"hp": 200}, {"hp": 200})).out == (0, 0)


def test_where_nothing_can_happen_nobody_wins():
    idle = varied(POINTS, 'when = "', 'when = "0" # ')
    assert odds(*meeting(idle)).neither == pytest.approx(1)


def test_two_champions_of_the_d20_joust_have_exact_odds():
    chances = odds(*meeting(RULESETS["d20"], {"hp": 110}, {"hp": 110}))
    assert chances.is_exact
    assert chances.first == pytest.approx(chances.second)


@pytest.mark.parametrize("key", ["d20", "roll-under", "points"])
def test_the_bouts_of_a_forecast_end_as_the_odds_say(key):
    bout, rng = meeting(RULESETS[key], {"hp": 4}, {"hp": 20}), Random(1)
    samples = (sample_bout(*bout, [Habit.NEVER] * 2, rng) for _ in range(1500))
    seen = Odds.mixed((odds_now(sample), 1 / 1500) for sample in samples)
    assert figures(seen) == pytest.approx(figures(odds(*bout)), abs=0.04)


INTRICATE = {
    'keeps = "roll + prowess >= 8"': 'keeps = "roll + damage >= foe.total - 2"',
    'damage = "1d3"': 'damage = "1d3 + foe.prowess"',
    'damage = "1"': 'damage = "roll - foe.roll"',
    "passes = 3": "points = 5",
}


@pytest.mark.parametrize(
    ("count", "tolerance"), [(300, 0.3), pytest.param(10_000, 0.05, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize(
    "ruleset",
    [changed("points", INTRICATE), RULESETS["d20"], RULESETS["chainmail"]],
    ids=lambda ruleset: ruleset.key,
)
def test_drawn_bouts_leave_knights_as_ridden_ones_do(monkeypatch, ruleset, count, tolerance):
    bout, rng = meeting(ruleset, {"hp": 6}, {"hp": 20}), Random(1)

    def means():
        riders = [sample_bout(*bout, [Habit.NEVER] * 2, rng).tilt.riders for _ in range(count)]
        each = ((a.damage / 6, b.damage / 6, a.down, a.scored_passes / 3) for a, b in riders)
        return [fmean(column) for column in zip(*each, strict=True)]

    drawn = means()
    monkeypatch.setattr(type(ruleset), "draw_passes", lambda *_: None)
    assert drawn == pytest.approx(means(), abs=tolerance)


def test_two_who_fall_in_the_deciding_pass_are_not_told_to_remount():
    ruleset = changed("points", {"passes = 3": "passes = 2"})
    first_scores, both_fall = [Throw(7), Throw(5)], [Throw(12), Throw(12), Throw(1), Throw(1)]
    for throws, remounts in (both_fall + first_scores, 1), (first_scores + both_fall, 0):
        bout = Bout(*meeting(ruleset), dict(enumerate(throws, start=1)))
        assert bout.outcome == Outcome(0, Ending.POINTS)
        assert bout.events.count(Told(0, "remount")) == remounts


class TestPastWhatCanBeExact:
    @pytest.fixture(autouse=True)
    def few_samples(self, monkeypatch):
        monkeypatch.setattr(_estimating, "MOST_BOUTS", 3000)

    @pytest.mark.parametrize("key", ["points", "chainmail"])
    def test_sampling_comes_close_and_holds_still(self, monkeypatch, key):
        bout = meeting(RULESETS[key], {"hp": 1}, {"hp": 4})
        exact = odds(*bout)
        monkeypatch.setattr(_scoring, "MOST_WORK", 0)
        sampled = odds(*bout)
        assert not sampled.is_exact
        assert figures(sampled) == pytest.approx(figures(exact), abs=0.03)
        assert sampled == odds(*bout)

    def test_a_pass_with_too_many_outcomes_is_sampled_too(self, monkeypatch):
        bout = meeting(POINTS, {"hp": 3, "prowess": 4})
        exact = odds(*bout)
        monkeypatch.setattr(type(POINTS), "pass_outcomes", lambda *_: None)
        sampled = odds(*bout)
        assert not sampled.is_exact
        assert figures(sampled) == pytest.approx(figures(exact), abs=0.04)

    def test_the_command_says_so(self, monkeypatch, capsys):
        call_command("odds", "chainmail", "Ann", "Bors")
        assert "sampling" not in capsys.readouterr().out
        monkeypatch.setattr(_scoring, "MOST_WORK", 0)
        call_command("odds", "chainmail", "Ann", "Bors")
        assert "sampling" in capsys.readouterr().out
        call_command("odds", "chainmail", "Ann", "Bors", "--json")
        assert json.loads(capsys.readouterr().out)["exact"] is False
