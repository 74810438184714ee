import json
from dataclasses import replace
from random import Random

import pytest

from jousting import events
from jousting.bout import Bout, Ending, Outcome, count_passes
from jousting.dice import Throw
from jousting.log import read_log
from jousting.questions import Afoot, Choice, Habit, Verdict, answer_unasked
from jousting.refusal import Refusal
from jousting.rulesets import RULESETS
from jousting.rulesets.gurps import SuccessRoll

GURPS, PITS = RULESETS["gurps"], RULESETS["pits-and-perils"]


def meet(ruleset, first=None, second=None, modifier=0, **rules):
    entries = [ruleset.arriving(ruleset.read_stats(typed or {})) for typed in (first, second)]
    first_entry = replace(entries[0], modifier=modifier)
    return Bout(ruleset, ruleset.read_rules(rules), (first_entry, entries[1]))


def give(bout, *answers):
    for answer in answers:
        bout.answer(min(bout.questions), Throw(answer) if isinstance(answer, int) else answer)
    return bout


def asked(bout):
    return bout.questions[min(bout.questions)]


def figures(bout, name):
    return [getattr(rider, name) for rider in bout.tilt.riders]


def ridden_at_random(ruleset, seed):
    rng = Random(seed)
    entries = tuple(ruleset.arriving(ruleset.muster(rng.random(), rng)) for _ in range(2))
    bout = Bout(ruleset, ruleset.read_rules({}), entries)
    while bout.questions:
        number, question = rng.choice(list(bout.questions.items()))
        if isinstance(question, Choice):
            bout.answer(number, rng.choice(question.options).key)
        else:
            bout.answer(number, question.dice.roll(rng))
    return bout, entries


class TestSuccessRolls:
    @pytest.mark.parametrize(("target", "highest"), [(1, 4), (10, 10), (16, 16), (25, 16)])
    def test_success(self, target, highest):
        made = [total for total in range(3, 19) if SuccessRoll(total, target).succeeded]
        assert made == list(range(3, highest + 1))

    @pytest.mark.parametrize(("target", "highest"), [(1, 4), (14, 4), (15, 5), (16, 6), (30, 6)])
    def test_critical_success(self, target, highest):
        critical = [total for total in range(3, 19) if SuccessRoll(total, target).critical_success]
        assert critical == list(range(3, highest + 1))

    @pytest.mark.parametrize(("target", "lowest"), [(3, 13), (6, 16), (15, 17), (16, 18)])
    def test_critical_failure(self, target, lowest):
        critical = [total for total in range(3, 19) if SuccessRoll(total, target).critical_failure]
        assert critical == list(range(lowest, 19))

    def test_any_success_beats_any_failure(self):
        assert SuccessRoll(4, 1).margin == 0
        assert SuccessRoll(17, 25).margin == -1


class TestTheConversation:
    def test_refuses_the_wrong_kind_of_answer(self):
        with pytest.raises(Refusal):
            give(meet(GURPS), "spend")

    def test_refuses_a_second_answer(self):
        with pytest.raises(Refusal):
            give(meet(GURPS), 10).answer(1, Throw(3))

    def test_refuses_an_option_that_was_not_offered(self):
        with pytest.raises(Refusal):
            give(meet(PITS), 6, 6, "9:9")

    def test_a_bout_can_end_with_no_pass(self):
        bout = give(meet(GURPS, {"wounds": "12"}), 18)
        assert bout.outcome == Outcome(1, Ending.COLLAPSED)
        assert count_passes(bout.events) == 0

    @pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
    def test_stored_answers_replay_the_same_bout(self, ruleset):
        for seed in range(40):
            bout, entries = ridden_at_random(ruleset, seed)
            again = Bout(ruleset, bout.tilt.rules, entries, bout.answers)
            assert (again.events, again.outcome) == (bout.events, bout.outcome)

    @pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
    def test_events_and_their_telling_survive_json(self, ruleset):
        names = "Ann", "Bors"
        for seed in range(40):
            told = ridden_at_random(ruleset, seed)[0].events
            stored = json.loads(json.dumps([events.to_json(event) for event in told]))
            loaded = [events.from_json(event) for event in stored]
            assert loaded == told
            assert read_log(loaded, names, seed) == read_log(told, names, seed)
            assert all(logged.story for logged in read_log(loaded, names, seed))


def test_a_pass_that_a_knight_could_not_begin_is_not_headed_as_ridden():
    bout = give(meet(GURPS, second={"wounds": "12"}), 18)
    assert [logged.title for logged in read_log(bout.events, ("Ann", "Bors"), 0)] == [
        "Before pass 1"
    ]


class TestFirstAid:
    @pytest.mark.parametrize(("die", "healed"), [(1, 1), (4, 1), (5, 2), (6, 3)])
    def test_gives_back_a_die_less_three_and_at_least_one(self, die, healed):
        bout = give(meet(GURPS, first_aid="yes"), 7, 12, die)
        assert figures(bout, "damage") == [0, 5]
        assert figures(bout, "hp") == [11, 6 + healed]

    def test_gives_back_no_more_than_this_bout_cost(self):
        bout = give(meet(GURPS, second={"wounds": "4"}, first_aid="yes"), 12, 13, 1, 6)
        assert figures(bout, "hp") == [11, 7]

    def test_is_not_for_a_knight_who_is_out(self):
        bout = give(meet(GURPS, second={"wounds": "11"}, first_aid="yes"), 5, 16, 6, 18)
        assert figures(bout, "out") == [False, True]
        assert bout.outcome == Outcome(0, Ending.COLLAPSED)


class TestModifiers:
    def test_moves_the_jousting_value(self):
        bout = meet(GURPS, modifier=-2)
        assert [roll.aim for roll in bout.questions.values()] == ["against 10", "against 12"]

    def test_leaves_the_roll_to_stay_in_the_fight_alone(self):
        assert asked(meet(GURPS, {"wounds": "12"}, modifier=3)).aim == "against 11"

    def test_turns_a_miss_into_a_hit(self):
        bout = give(meet(PITS, modifier=1, luck_on_attacks="no"), 6, 6)
        assert figures(bout, "damage") == [0, 2]


class TestLuckOnAttacks:
    def test_offers_every_split_that_the_knight_can_afford(self):
        assert [option.label for option in asked(give(meet(PITS), 6, 7)).options] == [
            "Keep the luck",
            "Spend 1 luck to make {foe} miss",
            "Spend 1 luck to hit for 2",
            "Spend 2 luck to hit for 2 and make {foe} miss",
        ]

    def test_the_second_knight_sees_the_new_totals(self):
        bout = give(meet(PITS), 6, 7, "1:1")
        assert asked(bout).side == 1
        assert asked(bout).prompt == "As it stands, {knight} misses and {foe} hits for 2."
        give(bout, "keep")
        assert (figures(bout, "damage"), figures(bout, "luck")) == ([0, 2], [0, 2])

    @pytest.mark.parametrize(
        ("answers", "readings"),
        [
            (("keep",), ["misses", "hits"]),
            (("1:1", "keep"), ["luck makes it 9, hits", "luck makes it 8, misses"]),
            (("1:0", "0:1"), ["luck makes it 8, misses", "hits"]),
        ],
    )
    def test_the_log_says_what_each_attack_came_to_in_the_end(self, answers, readings):
        logged = read_log(give(meet(PITS), 6, 7, *answers).events, ("Ann", "Bors"), 0)[0]
        assert [rolled.reading for rolled in logged.rolls] == readings

    def test_nobody_is_asked_who_cannot_change_anything(self):
        assert give(meet(PITS), 3, 4).pass_number == 2

    def test_naturals_cannot_be_changed(self):
        bout = give(meet(PITS, {"level": "30"}, {"level": "30"}), 12, 2)
        assert bout.outcome == Outcome(0, Ending.UNHORSED)

    def test_a_raised_twelve_is_not_a_natural_one(self):
        bout = give(meet(PITS, second={"luck": "0"}), 9, 3, "1:0")
        assert (asked(bout).title, figures(bout, "damage")) == ("Save", [0, 3])

    def test_a_house_rule_skips_it(self):
        assert give(meet(PITS, luck_on_attacks="no"), 6, 6).pass_number == 2

    @pytest.mark.parametrize("habit", Habit)
    def test_only_one_habit_is_asked_and_none_spends_unasked(self, habit):
        choice = asked(give(meet(PITS), 6, 7))
        assert (habit not in choice.by_habit) == (habit is Habit.ASK_ALWAYS)
        assert answer_unasked(choice, habit, Random(0)) == "keep"


class TestLuckOnSaves:
    def both_hit(self):
        return give(meet(PITS, luck_on_attacks="no"), 7, 7)

    def test_spends_exactly_the_shortfall(self):
        bout = give(self.both_hit(), 6, 7, "spend")
        assert (figures(bout, "luck"), bout.pass_number) == ([1, 2], 2)

    def test_a_knight_with_too_little_falls_unasked(self):
        bout = give(self.both_hit(), 4, 7)
        assert (bout.outcome, figures(bout, "luck")) == (Outcome(1, Ending.UNHORSED), [2, 2])

    def test_both_may_answer_in_either_order(self):
        in_turn, reverse = give(self.both_hit(), 6, 5, "keep", "spend"), self.both_hit()
        for answer in Throw(5), Throw(6), "spend", "keep":
            reverse.answer(max(reverse.questions), answer)
        assert reverse.events == in_turn.events
        assert reverse.outcome == Outcome(1, Ending.UNHORSED)

    @pytest.mark.parametrize(
        ("habit", "is_asked", "unasked"),
        [
            (Habit.ASK_ON_SAVES, True, "spend"),
            (Habit.ASK_ALWAYS, True, "spend"),
            (Habit.ALWAYS_SAVE, False, "spend"),
            (Habit.NEVER, False, "keep"),
        ],
    )
    def test_each_habit(self, habit, is_asked, unasked):
        choice = asked(give(self.both_hit(), 6, 7))
        assert (habit not in choice.by_habit) == is_asked
        assert answer_unasked(choice, habit, Random(0)) == unasked


class TestOnFoot:
    def both_down(self, ruleset):
        dice = (13, 13, 1, 1) if ruleset is GURPS else (2, 2)
        return give(meet(ruleset, both_down="on_foot"), *dice)

    def test_waits_for_the_game_master(self):
        bout = self.both_down(GURPS)
        assert (asked(bout), bout.outcome) == (Afoot(), None)

    def test_takes_a_winner_and_further_damage(self):
        bout = give(self.both_down(GURPS), Verdict(1, (6, 2)))
        assert (bout.outcome, figures(bout, "hp")) == (Outcome(1, Ending.RULING), [4, 8])

    def test_nobody_need_win(self):
        assert give(self.both_down(GURPS), Verdict(None)).outcome == Outcome(None, Ending.NEITHER)

    @pytest.mark.parametrize("verdict", [Verdict(0, out=(False, True)), Verdict(0, (0, 99))])
    def test_out_means_zero_where_hit_points_stop_there(self, verdict):
        bout = give(self.both_down(PITS), verdict)
        assert (figures(bout, "hp"), figures(bout, "out")) == ([12, 0], [False, True])
