"""Work that needs no server, timed in this process."""

import timeit
from dataclasses import replace
from functools import partial
from itertools import product
from random import Random
from statistics import median
from time import process_time, sleep
from uuid import uuid4

from jousting.odds import odds
from jousting.rulesets import RULESETS
from tests import tourneys
from tests.benchmarks.bench import Figure, ms, timed
from tournament.herald import forecasts
from tournament.progress import places, riding
from tournament.progress.draw import DrawOrder

PAIRS = {
    "gurps": (
        [{"lance": 15, "shield": 15, "riding": 13, "ht": 12}, {}],
        [{"lance": 40, "shield": 40, "riding": 40, "ht": 40, "hp": 200}] * 2,
    ),
    "pits-and-perils": ([{"level": 5}, {"level": 3}], [{"level": 30, "hp": 200}] * 2),
}
"""An ordinary pair, and the largest allowed."""
FORECAST_TURNS = 5
RUNS_WANTED = {"single": 1000, "round-robin": 200}
LOOK_SECONDS = 0.5


def swiss_pairing(_bench):
    # With a day for each round, none is paired until its day comes.
    state, rng, times = tourneys.drawn(1024, "swiss", days=10), Random(1), []
    for stage in range(2, 6):
        riding.ride_day(state, rng, with_players=True)
        board = places.board(state)
        times.append(median(timed(state.format.pair, stage, board) for _ in range(3)))
        tourneys.sleep(state)
    work = "Pairing a Swiss round of 1,024, the slowest of rounds 2 to 5"
    yield Figure(work, ms(max(times)), "< 1 s", max(times) < 1)


def exact_odds(_bench):
    for key, (ordinary, largest) in PAIRS.items():
        ruleset = RULESETS[key]
        for label, pair, most in (("ordinary", ordinary, 0.05), ("largest", largest, 1)):
            yield odds_figure(f"{ruleset.title}, {label} stats", ruleset, pair, most)
    d20 = RULESETS["d20"]
    for key in ("d20", "roll-under", "points", "chainmail"):
        yield odds_figure(f"`{key}`, default stats", RULESETS[key], [{}, {}], 0.5)
    yield odds_figure("`d20`, 110 hit points", d20, [{"hp": 110}] * 2, 1)
    yield odds_figure("`d20`, 400 hit points", d20, [{"hp": 400}] * 2, 3, must_be_exact=False)
    work = "a recipe of 100 passes at 1,000 hit points"
    yield odds_figure(work, endless_recipe(), [{"hp": 1000}] * 2, 3, must_be_exact=False)


def odds_figure(work, ruleset, pair, most, must_be_exact=True):
    typed = ({stat: str(value) for stat, value in knight.items()} for knight in pair)
    entries = tuple(ruleset.arriving(ruleset.read_stats(stats)) for stats in typed)
    bout = ruleset, ruleset.read_rules({}), entries
    is_exact = odds(*bout).is_exact
    seconds = median(timeit.repeat(lambda: odds(*bout), timer=process_time, number=1, repeat=3))
    is_met = seconds <= most and (is_exact or not must_be_exact)
    work = f"{'Exact' if is_exact else 'Sampled'} odds, {work}"
    return Figure(work, ms(seconds), f"≤ {ms(most)}", is_met)


def endless_recipe():
    """The d20 joust with nobody ever unhorsed."""
    source = RULESETS["d20"].source.replace("high = 400", "high = 1000")
    source = source.replace("points = 3", "passes = 100").replace('seat = "roll"', "")
    return replace(RULESETS["d20"], source=source)


def forecast(_bench):
    """Each is taken once in every turn, since the machine is slow for minutes on end."""
    cases = list(product(RULESETS, RUNS_WANTED))
    states = [tourneys.drawn(32, format_key, ruleset=key, days=3) for key, format_key in cases]
    _watch_a_forecast(states[0], 0.5)
    turns = [[_watch_a_forecast(state, 2) for state in states] for _ in range(FORECAST_TURNS)]
    for state, made in zip(states, zip(*turns, strict=True), strict=True):
        work = f"Forecast of 32 knights, {state.ruleset.title}, {state.format.title.lower()}"
        measured = f"{median(made):,} runs in 2 s; from {min(made):,} to {max(made):,}"
        wanted = RUNS_WANTED[state.format.key]
        yield Figure(work, measured, f"≥ {wanted:,}", median(made) >= wanted)


def _watch_a_forecast(state, seconds):
    """The runs that the page would show after so long."""
    ask = partial(forecasts.forecast_so_far, uuid4(), state, DrawOrder())
    for _ in range(round(seconds / LOOK_SECONDS)):
        ask()
        sleep(LOOK_SECONDS)
    counts = ask().counts
    # The batches still in hand would slow the next.
    sleep(forecasts.BATCHES_IN_HAND * forecasts.BATCH_SECONDS / forecasts.WORKERS)
    return counts.runs if counts else 0
