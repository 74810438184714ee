import pytest

from jousting.odds import odds
from jousting.rulesets import RULESETS
from jousting.rulesets.recipes import SHIPPED, _trial
from tests.recipes import WITH_NERVE, changed


def entries_of(ruleset, **second):
    return tuple(ruleset.arriving(ruleset.read_stats(typed)) for typed in ({}, second))


@pytest.fixture
def warnings_of(monkeypatch):
    monkeypatch.setattr(_trial, "MOST_BOUTS", 20)
    return lambda ruleset: " ".join(_trial.try_out(ruleset, entries_of(ruleset)).warnings)


def test_its_figures_are_near_the_exact_ones():
    ruleset = RULESETS["points"]
    entries = entries_of(ruleset, prowess="4")
    trial, exact = _trial.try_out(ruleset, entries), odds(ruleset, ruleset.read_rules({}), entries)
    assert [k.wins for k in trial.knights] == pytest.approx([exact.first, exact.second], abs=0.04)
    assert trial.knights[0].falls > trial.knights[1].falls
    # The first knight needs a 12 to bear the foe down, and the second an 11 or a 12.
    assert trial.blows[1].shares == pytest.approx((1 / 36, 3 / 36), abs=0.006)


@pytest.mark.parametrize("ruleset", SHIPPED, ids=lambda ruleset: ruleset.key)
def test_those_that_ship_have_no_warning(ruleset, warnings_of):
    assert warnings_of(ruleset) == ""


@pytest.mark.parametrize(
    ("key", "changes", "warning"),
    [
        ("points", {"roll == 2": "roll == 1"}, "“Strikes the barrier” can never happen: no roll"),
        ("points", {">= 10": ">= 6"}, "body” can never happen: “Broken on the helm” comes first"),
        ("points", {"total <= 3": "total <= 0"}, "saddle” never happened between these two"),
        ("points", {"roll == 2": "roll > 0"}, "Bouts never end"),
        ("points", {"passes = 3": ""}, "Points decide nothing"),
        ("points", {"[stats]": WITH_NERVE["[stats]"]}, "Nerve counts for nothing"),
        ("d20", {" + stance.seat": ""}, "Put stance.seat into a formula"),
    ],
)
def test_it_warns(key, changes, warning, warnings_of):
    assert warning in warnings_of(changed(key, changes))


def test_endless_bouts_are_not_ridden_a_thousand_times():
    ruleset = changed("points", {"roll == 2": "roll > 0"})
    assert _trial.try_out(ruleset, entries_of(ruleset)).bouts < 50
