"""Whatever a game master does, the tournament stays sound and can be finished."""

from collections import Counter
from random import Random

import pytest

from jousting.questions import Afoot, Verdict, answer_unasked
from jousting.refusal import Refusal
from tests.tourneys import GURPS, PITS, entered, recruit
from tournament.brackets import FORMATS
from tournament.brackets.pairing import CHALLENGE, Vacancy
from tournament.progress import (
    calendar,
    care,
    draw,
    honours,
    ledger,
    lineup,
    nights,
    places,
    reopening,
    riding,
    roster,
    rulings,
    settling,
    timetable,
)
from tournament.progress.facts import Call, Leaving
from tournament.progress.state import State

TABLES = ("round-robin", "swiss")


class GameMaster:
    """Each `do_` method is something that the site offers, with arguments picked at random."""

    def __init__(self, state, rng):
        self.state = state
        self.rng = rng

    def knight(self):
        return self.rng.choice(sorted(self.state.entrants))

    def bout(self, likely=()):
        numbers = [fixture.bout for fixture in self.state.fixtures]
        return self.rng.choice(likely if likely and self.rng.random() < 0.9 else numbers)

    def due_bout(self):
        return self.bout(riding.next_wave(self.state, with_players=True))

    def past_bout(self):
        return self.bout([call.bout for call in self.state.calls])

    def day(self):
        return self.rng.randint(self.state.today, self.state.days)

    def newcomer(self):
        return recruit(self.state, f"Newcomer {len(self.state.entrants)}")

    def verdict(self):
        damage = self.rng.choice([(0, 0), (0, 0), (3, 0), (2, 70)])
        out = self.rng.random() < 0.1, self.rng.random() < 0.1
        return Verdict(self.rng.choice([0, 1, None]), damage, out)

    def do_ride_a_step(self):
        bout = self.due_bout()
        if ride := riding.begin(self.state, bout, self.rng):
            number, asked = self.rng.choice(list(ride.bout.questions.items()))
            if isinstance(asked, Afoot):
                ride.answer(number, self.verdict())
            else:
                ride.answer(number, answer_unasked(asked, ride.asked(asked).habit, self.rng))
            ride.carry_on(rolls_for_others=True)
            self.rng.choice([ride.ride_pass, ride.ride_to_end, lambda: None])()
            if bout in self.state.results:
                settling.settle(self.state)

    def do_ride_a_wave(self):
        for bout in riding.next_wave(self.state, with_players=True):
            if bout in self.state.calls or timetable.is_due(self.state, bout):
                if ride := riding.begin(self.state, bout, self.rng):
                    ride.ride_to_end()
                settling.settle(self.state)

    def do_ride_the_day(self):
        riding.ride_day(self.state, self.rng, with_players=self.rng.random() < 0.5)

    def do_end_the_day(self):
        nights.end_day(self.state, self.rng)

    def do_declare(self):
        rulings.declare(self.state, self.due_bout(), self.verdict(), "")

    def do_overrule(self):
        rulings.declare(self.state, self.past_bout(), self.verdict(), "")

    def do_yield(self):
        bout = self.due_bout()
        knights = places.knights_in(self.state, bout) or [self.knight()]
        rulings.yield_bout(self.state, bout, self.rng.choice(knights))

    def do_modify(self):
        bout = self.due_bout()
        knights = places.knights_in(self.state, bout) or [self.knight()]
        rulings.give_modifier(self.state, bout, knights[0], self.rng.randint(-3, 3), "A favour")

    def do_excuse(self):
        reason = self.rng.choice([Leaving.WITHDRAWN, Leaving.DISQUALIFIED])
        rulings.excuse(self.state, self.knight(), reason)

    def do_reinstate(self):
        absent = [absence.knight for absence in self.state.absences]
        rulings.reinstate(self.state, self.rng.choice(absent or [self.knight()]))

    def do_care(self):
        treat = self.rng.choice([care.heal, care.wound, care.change_luck])
        treat(self.state, self.knight(), self.rng.choice([-2, 1, 5, 80]), "The feast")
        settling.settle(self.state)

    def do_restore(self):
        out = [k for k in self.state.entrants if ledger.condition(self.state, k).out]
        care.restore(self.state, self.rng.choice(out or [self.knight()]), self.rng.randint(1, 12))
        settling.settle(self.state)

    def do_change_stats(self):
        stats = self.state.ruleset.muster(self.rng.random(), self.rng)
        roster.change_stats(self.state, self.knight(), stats)

    def do_swap(self):
        knights = lineup.unridden(self.state) or [self.knight()]
        lineup.swap(self.state, *self.rng.choices(knights, k=2))

    def do_substitute(self):
        lineup.substitute(self.state, self.knight(), self.newcomer(), self.rng)

    def do_admit(self):
        seed = self.rng.choice(list(lineup.open_seeds(self.state)) or [1])
        lineup.admit_latecomer(self.state, seed, self.newcomer(), self.rng)

    def do_challenge(self):
        lineup.challenge(self.state, self.knight(), self.knight(), self.day())

    def do_call_off(self):
        lineup.call_off(self.state, max(fixture.bout for fixture in self.state.fixtures))

    def do_reopen(self):
        bout = self.past_bout()
        carried = reopening.dependents(self.state, bout).by_wounds
        kept = [other for other in carried if self.rng.random() < 0.5]
        reopening.reopen(self.state, bout, kept=kept, pair_afresh=self.rng.random() < 0.5)
        assert timetable.is_due(self.state, bout)

    def do_move_a_bout(self):
        calendar.move_bout(self.state, self.bout(), self.day())

    def do_move_a_round(self):
        stage = self.rng.randint(1, len(self.state.format.stages))
        calendar.move_stage(self.state, stage, self.day())

    def do_change_the_days(self):
        self.rng.choice([calendar.add_day, calendar.remove_last_day])(self.state)

    def do_name_a_champion(self):
        honours.name_champion(self.state, self.knight())

    def do_redraw(self):
        before = self.state.draws[0]
        order = draw.DrawOrder(format_key=before.format_key, players_apart=True)
        draw.make_draw(self.state, order, self.rng)


DEEDS = [name for name in vars(GameMaster) if name.startswith("do_")]
DEEDS += ["do_ride_a_step", "do_ride_a_wave", "do_declare"] * 2


def any_tournament(format_key, size, rng):
    state = entered(
        size,
        ruleset=rng.choice([GURPS, PITS]),
        days=rng.randint(1, 4),
        players=rng.sample(range(1, size + 1), 2),
        both_down=rng.choice(["ride_again", "less_damage", "both_lose", "on_foot"]),
        recovery=rng.choice(["rest_days", "nightly", "none", "full"]),
        deadly=rng.choice(["yes", "no"]),
    )
    options = {
        "single": {"third_place": rng.choice(["yes", "no"])},
        "double": {"reset": rng.choice(["yes", "no"])},
        "swiss": {"rounds": rng.choice(["", "4"])},
        "pools": rng.choice([{}, {"pools": "2", "advance": "1"}, {"pools": "2", "advance": "2"}]),
    }.get(format_key, {})
    order = draw.DrawOrder(rng.choice(list(draw.Seeding)), format_key, options, rng.random() < 0.5)
    draw.make_draw(state, order, rng)
    return state


def check_entries(state):
    """Each bout that was just called starts from the ledger as it stood."""
    for call in state.recorded.values():
        if isinstance(call, Call):
            for knight, entry in zip(call.knights, call.entries, strict=True):
                if entry:
                    lines = [line for line in state.wounds.of(knight) if line.serial < call.serial]
                    changes = ledger.capped(lines, state.ruleset.lowest_hp, entry.stats["hp"])
                    assert entry.hp == entry.stats["hp"] + sum(change for _, change in changes)


def check_sound(state):
    check_entries(state)
    in_round = Counter(
        (fixture.pairing.stage, knight)
        for fixture in state.fixtures
        if fixture.pairing.section != CHALLENGE
        for knight in places.knights_in(state, fixture.bout)
    )
    assert set(in_round.values()) <= {1}
    in_the_lists = [knight for call in places.in_progress(state) for knight in call.knights]
    assert len(in_the_lists) == len(set(in_the_lists))
    assert all(places.still_stands(state, call) for call in state.calls)
    for knight in state.entrants:
        now = ledger.condition(state, knight)
        assert now.hp <= now.stats["hp"]
        assert 0 <= now.luck <= state.ruleset.full_luck(now.stats)
    assert sorted(row.knight for row in honours.standings(state)) == sorted(state.entrants)
    settled = state.copy()
    settling.settle(settled)
    assert not settled.recorded
    assert not settled.struck


def check_stored(before, after):
    """What the site stores is enough to build the same state again."""
    struck = {fact.serial for fact in after.struck}
    kept = [fact for fact in before.standing() if fact.serial not in struck]
    stored = State(after.ruleset, after.entrants.values(), [*kept, *after.recorded.values()])
    assert stored.standing() == after.standing()
    assert honours.standings(stored) == honours.standings(after)
    # These are kept from one change to the next, and `stored` has had nothing to keep.
    for kept_work in (
        *(places.running_order, places.board, places.in_progress, places.sections_built_upon),
        *(timetable.bouts_by_day, timetable.unpaired_stages),
        lambda state: (list(riding.ridable(state)), list(riding.open_keys(state))),
    ):
        assert kept_work(stored) == kept_work(after)
    for knight in after.entrants:
        assert ledger.condition(stored, knight) == ledger.condition(after, knight)


def finish(state, rng):
    for _ in range(500):
        riding.ride_day(state, rng, with_players=True)
        if afoot := places.in_progress(state):
            for call in afoot:
                ride = riding.Ride(state, call.bout, rng)
                ride.answer(*ride.bout.questions, Verdict(rng.choice([0, 1, None])))
                ride.ride_to_end()
            settling.settle(state)
        elif honours.is_over(state):
            return
        else:
            nights.end_day(state, rng)
    pytest.fail("The tournament never ended.")


def check_finished(state):
    ranks = [row.rank for row in honours.standings(state)]
    assert None not in ranks
    if state.format.key in TABLES:
        assert ranks == list(range(1, len(ranks) + 1))
    assert all(rank == ranks.index(rank) + 1 for rank in ranks)
    assert ranks == sorted(ranks)
    if champion := honours.champion(state):
        assert honours.standings(state)[0].knight == champion
    for fixture in state.fixtures:
        assert Vacancy.UNKNOWN not in places.occupants(state, fixture.bout)


def meddle_then_finish(format_key, size, seed, deeds):
    rng = Random(f"{format_key} {size} {seed}")
    kind = FORMATS[format_key]
    state = any_tournament(format_key, min(max(size, kind.fewest), kind.most), rng)
    for _ in range(deeds):
        working = state.copy()
        try:
            getattr(GameMaster(working, rng), rng.choice(DEEDS))()
        except Refusal:
            continue
        check_sound(working)
        check_stored(state, working)
        state = working
    state = state.copy()
    finish(state, rng)
    check_sound(state)
    check_finished(state)


@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("size", [2, 3, 4, 5, 6, 9])
def test_a_small_field_survives_any_meddling(format_key, size):
    meddle_then_finish(format_key, size, 0, deeds=50)


@pytest.mark.parametrize("format_key", FORMATS)
def test_a_large_field_survives_some_meddling(format_key):
    meddle_then_finish(format_key, 16 if format_key == "round-robin" else 65, 0, deeds=8)


@pytest.mark.slow
@pytest.mark.parametrize("format_key", FORMATS)
@pytest.mark.parametrize("size", range(2, 66))
def test_every_field_survives_meddling(format_key, size):
    for seed in range(2, 14 if size < 10 else 3):
        meddle_then_finish(format_key, size, seed, deeds=60 if size < 10 else 15)


@pytest.mark.parametrize("format_key", FORMATS)
def test_the_same_seed_gives_the_same_tournament(format_key):
    def played():
        rng = Random(7)
        state = any_tournament(format_key, 7, rng)
        finish(state, rng)
        return state.standing()

    assert played() == played()
