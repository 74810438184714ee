from collections import Counter
from random import Random

import pytest

from jousting.bout import Ending, count_passes
from jousting.events import Befell, Fate, HitPointsChanged
from jousting.odds import Odds, odds, odds_now
from jousting.odds.sampling import sample_bout
from jousting.questions import Habit
from jousting.rulesets import RULESETS

GURPS, PITS = RULESETS["gurps"], RULESETS["pits-and-perils"]
SAVING = (Habit.ALWAYS_SAVE, Habit.ASK_ON_SAVES)
BOUTS = [
    (GURPS, {"first_aid": "yes"}, {"hp": "4", "wounds": "6"}, {"lance": "15", "hp": "3"}),
    (GURPS, {"edition": "4", "both_down": "less_damage"}, {"riding": "5"}, {"wounds": "12"}),
    (PITS, {"both_down": "on_foot"}, {"level": "3", "hp": "6"}, {"hp": "5", "strength": "1"}),
]


def bout_of(ruleset, rules, *knights):
    entries = tuple(ruleset.arriving(ruleset.read_stats(stats)) for stats in knights)
    return ruleset, ruleset.read_rules(rules), entries


def samples(count, *bout, habits=SAVING):
    rng = Random(1)
    return [sample_bout(*bout, habits, rng) for _ in range(count)]


@pytest.mark.parametrize("given", BOUTS)
def test_sampled_bouts_end_as_the_odds_say(given):
    bout = bout_of(*given)
    seen = Odds.mixed((odds_now(sample), 1 / 1000) for sample in samples(1000, *bout))
    exact = odds(*bout)
    assert (seen.first, seen.neither, *seen.out) == pytest.approx(
        (exact.first, exact.neither, *exact.out), abs=0.045
    )


def test_a_knight_who_never_spends_luck_keeps_it():
    bouts = samples(50, *bout_of(PITS, {}, {}, {}), habits=(Habit.NEVER, Habit.ALWAYS_SAVE))
    assert {bout.tilt.riders[0].luck for bout in bouts} == {2}
    assert {bout.tilt.riders[1].luck for bout in bouts} == {0, 1, 2}


def what_carries_on(bouts):
    means = Counter(dict.fromkeys(Ending, 0))
    for bout in bouts:
        means["rode"] += bool(count_passes(bout.events)) / len(bouts)
        means[bout.outcome.ending] += 1 / len(bouts)
        for rider in bout.tilt.riders:
            own = [event for event in bout.events if getattr(event, "side", None) == rider.side]
            changes = [event.change for event in own if isinstance(event, HitPointsChanged)]
            means[rider.side, "tens of hp"] += sum(changes) / 10 / len(bouts)
            means[rider.side, "threes of luck"] += rider.luck / 3 / len(bouts)
            means[rider.side, "falls"] += own.count(Befell(rider.side, Fate.UNHORSED)) / len(bouts)
    return dict(means)


@pytest.mark.parametrize(
    ("count", "tolerance"), [(200, 0.15), pytest.param(10_000, 0.025, marks=pytest.mark.slow)]
)
@pytest.mark.parametrize("given", BOUTS)
def test_sampled_bouts_leave_knights_as_ridden_ones_do(monkeypatch, given, count, tolerance):
    bout = bout_of(*given)
    sampled = what_carries_on(samples(count, *bout))
    monkeypatch.setattr(type(bout[0]), "tables", None)
    assert sampled == pytest.approx(what_carries_on(samples(count, *bout)), abs=tolerance)
