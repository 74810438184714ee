"""What a ruleset may decide for itself, and that its odds follow with no more work."""

import pickle
from dataclasses import replace
from importlib import import_module
from random import Random

import pytest

from jousting import endings, events
from jousting.bout import Bout, count_passes
from jousting.dice import Dice, Throw
from jousting.endings import Ending, Outcome
from jousting.events import Cause
from jousting.log import read_log
from jousting.odds import Odds, odds, odds_now
from jousting.odds.position import Footing, position_of
from jousting.odds.sampling import sample_bout
from jousting.questions import Habit, Roll, roll
from jousting.rulesets import RULESETS, Ruleset
from jousting.rulesets.gurps import Gurps
from tests.barrel_joust import BarrelJoust
from tests.jousting import released_ruleset
from tests.jousting.meetings import figures, meeting

NAMES = "Ann", "Bors"
EVEN, FIRST_HITS, SECOND_HITS = ("jab", "jab"), ("sweep", "jab"), ("jab", "sweep")


class Twenties(BarrelJoust):
    """The higher d20 does a point for every five that it wins by, and fells by fifteen."""

    judge = Ruleset.judge

    def ride_pass(self, tilt):
        rolls = [Roll(r.side, "Attack", Dice(1, 20), bonus=r.stats["brawn"]) for r in tilt.riders]
        totals = []
        for asked, throw in zip(rolls, (yield from roll(rolls)), strict=True):
            tilt.log(asked, throw, "strikes", is_charge=True)
            totals.append(throw.total + asked.bonus)
        for rider in tilt.riders:
            lost_by = totals[1 - rider.side] - totals[rider.side]
            tilt.hurt(rider, lost_by // 5, Cause.LANCE)
            if lost_by >= 15 or totals[rider.side] < 5:
                tilt.unhorse(rider)
            if not rider.hp:
                tilt.put_out(rider)


def ridden(*passes, ruleset=None, **terms):
    bout = Bout(*meeting(ruleset or BarrelJoust(), **terms))
    for answers in passes:
        for answer in answers:
            bout.answer(min(bout.questions), answer)
    return bout


class TestEndings:
    def test_the_leader_wins_when_the_passes_run_out(self):
        assert ridden(SECOND_HITS, EVEN).outcome is None
        assert ridden(SECOND_HITS, EVEN, EVEN).outcome == Outcome(1, Ending.POINTS)

    def test_or_on_reaching_the_points(self):
        bout = ridden(FIRST_HITS, first={"brawn": "3"}, points="3")
        assert bout.outcome == Outcome(0, Ending.POINTS)

    def test_level_scores_ride_on_but_not_for_ever(self):
        assert ridden(*[EVEN] * 5, FIRST_HITS).outcome == Outcome(0, Ending.POINTS)
        bout = ridden(*[EVEN] * endings.MOST_SCORED_PASSES)
        assert bout.outcome == Outcome(None, Ending.NEITHER)

    def test_a_fall_beats_any_score(self):
        bout = ridden(FIRST_HITS, SECOND_HITS, SECOND_HITS, first={"brawn": "3"})
        assert bout.outcome == Outcome(1, Ending.UNHORSED)

    def test_each_says_whether_it_was_ridden_and_settles_bets(self):
        assert {each for each in Ending if not each.was_ridden} == {"bye", "walkover"}
        assert {each for each in Ending if each.settles_bets} == {"unhorsed", "collapsed", "points"}


class TestPasses:
    def test_one_with_no_dice_counts(self):
        assert count_passes(ridden(EVEN, EVEN).events) == 2

    def test_one_is_remembered_in_the_next(self):
        options = [len(asked.options) for asked in ridden(FIRST_HITS).questions.values()]
        assert options == [3, 2]

    def test_a_choice_leaves_no_event_until_both_are_in(self):
        assert ridden(["swing"]).events == ridden().events

    def test_the_log_shows_choices_and_scores_in_the_rulesets_own_words(self):
        told = ridden(("swing", "sweep"), EVEN).events
        loaded = [events.from_json(events.to_json(event)) for event in told]
        hit, even = read_log(loaded, NAMES, 0, BarrelJoust.words)
        assert hit.rolls_in_words == ["Ann, stroke: Swing at Bors", "Bors, stroke: Sweep"]
        assert hit.account.endswith("Bors takes 1. Ann scores 1.")
        assert all("broom" in logged.story for logged in (hit, even))

    def test_a_roll_says_how_many_sides_its_dice_have_unless_six(self):
        def stored(ruleset):
            return events.to_json(ridden([Throw(9), Throw(9)], ruleset=ruleset).events[1])

        assert (stored(Twenties()).get("sides"), stored(Gurps()).get("sides")) == (20, None)


class TestOdds:
    @pytest.mark.parametrize(
        ("ruleset", "both_down"),
        [(BarrelJoust(), "ride_again"), (Twenties(), "less_damage"), (Twenties(), "on_foot")],
    )
    def test_riding_one_pass_finds_what_riding_them_all_finds(
        self, monkeypatch, ruleset, both_down
    ):
        bout = meeting(ruleset, {"brawn": "2", "hp": "2"}, {"hp": "4"}, both_down=both_down)
        quick = odds(*bout)
        monkeypatch.setattr(BarrelJoust, "passes_are_alike", False)
        assert figures(quick) == pytest.approx(figures(odds(*bout)), abs=1e-12)

    def test_a_d20_joust_is_ridden_once_whatever_the_hit_points(self, monkeypatch):
        begun, ride_pass = [], Twenties.ride_pass
        monkeypatch.setattr(Twenties, "ride_pass", lambda *a: begun.append(1) or ride_pass(*a))
        chances = odds(*meeting(Twenties(), {"hp": "12"}, {"hp": "12"}))
        assert chances.first == pytest.approx(chances.second)
        assert len(begun) < 2 * 20 * 20

    def test_ridden_bouts_agree(self):
        bout, rng = meeting(BarrelJoust(), {"brawn": "3", "hp": "2"}), Random(1)
        samples = (sample_bout(*bout, [Habit.NEVER] * 2, rng) for _ in range(2000))
        seen = Odds.mixed((odds_now(sample), 1 / 2000) for sample in samples)
        assert figures(seen) == pytest.approx(figures(odds(*bout)), abs=0.03)

    def test_the_score_the_passes_left_and_the_memory_all_count(self):
        # In the last pass only felling the wobbling leader will do, which is one stroke in three.
        bout = ridden(SECOND_HITS, FIRST_HITS, second={"brawn": "3"})
        assert odds_now(bout).first == pytest.approx(1 / 3)

    def test_a_choice_already_made_does_not_move_them(self):
        assert odds_now(ridden(FIRST_HITS, ["swing"])) == odds_now(ridden(FIRST_HITS))


class TestAsAValue:
    def test_the_same_content_is_the_same_rules(self):
        short = BarrelJoust(passes=1)
        assert short == BarrelJoust().with_content(short.content) != replace(short, passes=2)

    def test_it_is_the_same_in_another_process(self):
        for ruleset in (*RULESETS.values(), BarrelJoust(passes=1)):
            assert pickle.loads(pickle.dumps(ruleset)) in {ruleset}
        assert RULESETS["gurps"] != RULESETS["pits-and-perils"]


class TestTheFirstRelease:
    def test_a_ruleset_written_for_it_rides_and_has_the_odds_it_had(self):
        bout = meeting(released_ruleset.BarrelJoust(), {"brawn": "2", "hp": "2"}, {"hp": "3"})
        sample = sample_bout(*bout, [Habit.NEVER] * 2, Random(1))
        assert all(logged.story for logged in read_log(sample.events, NAMES, 0))
        assert odds(*bout).first == pytest.approx(0.648158447, abs=1e-8)

    def test_a_position_is_still_hit_points_luck_and_damage(self):
        assert position_of(ridden(FIRST_HITS)) == (Footing(6, 0, 0), Footing(5, 0, 1))

    @pytest.mark.parametrize(
        ("old", "new"),
        [
            ("guides", "guide"),
            ("guides.gurps", "gurps.guide"),
            ("guides.pits_and_perils", "pits_and_perils.guide"),
            ("reckoning", "tables"),
            ("reckoning.totals", "tables"),
            ("reckoning.gurps", "gurps.tables"),
            ("reckoning.pits_and_perils", "pits_and_perils.tables"),
        ],
    )
    def test_moved_names_are_found_where_they_were(self, old, new):
        was, now = (import_module(f"jousting.rulesets.{name}") for name in (old, new))
        assert [getattr(was, n) for n in was.__all__] == [getattr(now, n) for n in was.__all__]
