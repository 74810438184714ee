from random import Random

import pytest

from jousting.dice import Throw
from jousting.odds import odds, odds_now
from jousting.questions import Afoot
from jousting.rulesets import RULESETS
from tests.tourneys import GURPS, PITS, beat, call, drawn, entered, recruit
from tournament.brackets import FORMATS
from tournament.forecast import rehearsal, simulate
from tournament.forecast.rehearsal import ride_the_rest
from tournament.progress import (
    calling,
    care,
    draw,
    honours,
    lineup,
    nights,
    riding,
    roster,
    rulings,
)
from tournament.progress.draw import DrawOrder, Seeding
from tournament.progress.facts import Leaving
from tournament.progress.riding import Ride

IN_ORDER = DrawOrder(Seeding.ROSTER)


def forecast(state, runs, order=IN_ORDER):
    return simulate(state, order, runs, Random(1))


def field(ruleset, *knights, **terms):
    state = entered(0, ruleset=ruleset, **terms)
    recruits = [recruit(state, f"Knight {n}", **stats) for n, stats in enumerate(knights, start=1)]
    roster.enter(state, recruits, Random(0))
    return state


def beats(state, first, second):
    entries = tuple(calling.entry(state, 0, knight) for knight in (first, second))
    return odds(state.ruleset, state.rules, entries).first


def assert_near(counts, knight, exact):
    """Within half as much again as the margin, which is three standard errors."""
    assert counts.chance_to_win([knight]) == pytest.approx(exact, abs=1.5 * counts.margin(exact))


@pytest.mark.parametrize(
    ("ruleset", "knights"),
    [
        (GURPS, [{"lance": 18}, {"lance": 15}, {}, {"wounds": 3}]),
        (PITS, [{"level": 9}, {"level": 4}, {"level": 1}, {"level": 2, "attack_bonus": 1}]),
    ],
)
@pytest.mark.parametrize("runs", [200, pytest.param(5000, marks=pytest.mark.slow)])
def test_knights_who_wake_whole_have_the_chances_that_the_exact_odds_give(ruleset, knights, runs):
    state = field(ruleset, *knights, days=2, recovery="full")
    counts = forecast(state, runs)
    to_final = beats(state, 1, 4)
    final = beats(state, 2, 3) * beats(state, 1, 2) + beats(state, 3, 2) * beats(state, 1, 3)
    assert counts.chances_to_reach(1) == pytest.approx([to_final], abs=1.5 * counts.margin())
    assert_near(counts, 1, to_final * final)


@pytest.mark.parametrize(("recovery", "favoured"), [("none", 1), ("full", 3)])
def test_wounds_are_carried_and_nights_applied(recovery, favoured):
    state = field(GURPS, {}, {}, {"lance": 18}, days=2, recovery=recovery)
    draw.make_draw(state, IN_ORDER, Random(0))
    beat(state, 3, 2)
    care.wound(state, 3, 15, "")
    assert forecast(state, 150).chance_to_win([favoured]) > 0.55


def test_wounds_yet_to_be_taken_are_carried_too():
    state = field(PITS, *[{"hp": 5}] * 3)
    assert forecast(state, 200).chance_to_win([1]) > 0.56


def test_a_bout_in_progress_goes_on_from_where_it_is():
    state = drawn(2, ruleset=PITS, luck_on_attacks="no")
    ride = call(state, 1)
    for answer in (Throw(10), Throw(3), Throw(5), "spend"):
        ride.answer(min(ride.bout.questions), answer)
    assert_near(forecast(state, 200), 1, odds_now(ride.bout).first)

    ride.answer(min(ride.bout.questions), Throw(12))
    assert forecast(state, 40).chance_to_win([1]) > 0.75


def test_a_fight_on_foot_is_even():
    state = field(GURPS, {"lance": 30}, {}, both_down="on_foot")
    draw.make_draw(state, IN_ORDER, Random(0))
    ride = call(state, 1)
    for total in (17, 17, 1, 1):
        ride.answer(min(ride.bout.questions), Throw(total))
    assert list(ride.bout.questions.values()) == [Afoot()]
    assert_near(forecast(state, 150), 1, 0.5)


def test_a_knight_who_has_withdrawn_goes_no_further():
    state = drawn(4)
    rulings.excuse(state, 1, Leaving.WITHDRAWN)
    counts = forecast(state, 20)
    assert (counts.chances_to_reach(1), counts.chance_to_win([1])) == ((0,), 0)
    assert counts.chances_to_reach(4) == (1,)


@pytest.mark.parametrize("format_key", ["single", "round-robin"])
def test_a_substitute_rides_though_a_forecast_was_made_before(format_key):
    state = drawn(4, format_key)
    forecast(state, 1)
    lineup.substitute(state, 1, recruit(state, "Substitute"), Random(0))
    run = state.scratch_copy()
    ride_the_rest(run, Random(0))
    assert {knight for call in run.calls for knight in call.knights} >= {2, 3, 4, 5}
    assert not any(1 in call.knights for call in run.calls)


def test_each_run_makes_its_own_draw_until_there_is_one():
    state = entered(3)
    assert forecast(state, 30).chances_to_reach(1) == (1,)
    assert 0.3 < forecast(state, 30, DrawOrder(Seeding.LOT)).chances_to_reach(1)[0] < 1
    assert not state.is_drawn


def test_the_state_is_left_alone_and_the_seed_decides():
    state = drawn(5, "double", days=3)
    call(state, 2)
    before = state.standing(), dict(state.recorded), state.last_serial
    assert forecast(state, 5) == forecast(state, 5)
    assert (state.standing(), state.recorded, state.last_serial) == before


def test_a_finished_tournament_is_certain():
    state = drawn(4)
    nights.play_out(state, Random(0))
    counts = forecast(state, 3)
    assert (counts.stages, counts.chance_to_win([honours.champion(state)])) == ((), 1)


@pytest.mark.parametrize(
    ("format_key", "options", "stages"),
    [
        ("single", {"third_place": "yes"}, ("Semi-finals", "Final")),
        ("double", {}, ("Winners’ semi-finals", "Winners’ final", "Grand final")),
        ("pools", {}, ("Semi-finals", "Final")),
        ("round-robin", {}, ()),
        ("swiss", {}, ()),
    ],
)
def test_the_stages_are_those_that_must_be_earned(format_key, options, stages):
    assert forecast(entered(8), 1, DrawOrder(Seeding.LOT, format_key, options)).stages == stages


def test_a_ruleset_without_tables_is_forecast_too(monkeypatch):
    monkeypatch.setattr(type(RULESETS[GURPS]), "tables", None)
    assert forecast(entered(4), 5).chance_to_win(range(1, 5)) > 0


@pytest.mark.parametrize("ruleset", RULESETS)
@pytest.mark.parametrize("format_key", FORMATS)
def test_a_rehearsal_rides_what_the_site_would(monkeypatch, ruleset, format_key):
    """With each bout's dice seeded by its knights, the order of riding cannot matter."""

    def ride(state, bout, _rng):
        return Ride(state, bout, Random(repr(state.calls[bout].knights)))

    monkeypatch.setattr(riding, "Ride", ride)
    monkeypatch.setattr(rehearsal, "_ride", lambda of, c, rng: ride(of, c.bout, rng).ride_to_end())
    state = drawn(11, format_key, ruleset=ruleset, days=2, both_down="both_lose")
    rulings.excuse(state, 6, Leaving.WITHDRAWN)
    rehearsed = state.scratch_copy()
    ride_the_rest(rehearsed, Random(0))
    nights.play_out(state, Random(0))

    def history(of):
        return {
            r.bout: (r.winner, r.ending, of.calls[r.bout].day, of.calls[r.bout].entries)
            for r in of.results
        }

    assert history(rehearsed) == history(state)


def test_runs_stop_when_the_time_is_up_but_never_before_the_first():
    state, answers = drawn(4), iter([True, True, False])
    counts = simulate(state, DrawOrder(), 10, Random(1), has_time=lambda: next(answers))
    assert counts.runs == 3
    assert simulate(state, DrawOrder(), 10, Random(1), has_time=lambda: False).runs == 1
