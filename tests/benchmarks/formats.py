"""A roll, and the pages that it changes, in every format and ruleset."""

from itertools import islice

from jousting.rulesets import RULESETS
from tests import tourneys
from tests.benchmarks.bench import Figure, Regular
from tests.benchmarks.pages import USUAL, changed_page, one_roll_of
from tests.factories import hand
from tournament.actions.journal import changing
from tournament.brackets import FORMATS
from tournament.progress import places, riding
from tournament.progress.draw import DrawOrder, Seeding

SAMPLES = 30


def rolls(bench):
    for key, format_ in FORMATS.items():
        tables = {ruleset: _table(bench, USUAL, key, ruleset=ruleset) for ruleset in RULESETS}
        tables["gurps, half decided"] = _table(bench, USUAL, key, is_half_decided=True)
        timings = {name: one_roll_of(bench, table, SAMPLES) for name, table in tables.items()}
        yield _slowest(f"A roll and its page, {USUAL} knights, {format_.title.lower()}", timings, 8)
        timings = {
            name: changed_page(bench, tables[name], SAMPLES)
            for name in ("gurps", "points", "gurps, half decided")
        }
        yield _slowest("A spectator's page after it", timings, 5)


def many_pools(bench):
    table = _table(bench, 16 * USUAL, "pools", {"pools": "16"})
    yield one_roll_of(bench, table, 20).figure(f"A roll and its page, 16 pools of {USUAL}", 16)


def round_robins_weight(bench):
    paths = (_table(bench, knights, "round-robin").spectators_path for knights in (16, USUAL))
    small, large = (len(Regular(bench.server).get(path).body) for path in paths)
    measured = f"{large / 1000:,.0f} kB, {large / small:.1f} × the bytes"
    work = f"A round robin's page, {USUAL} knights against 16"
    yield Figure(work, measured, "≤ 3 ×", large <= 3 * small)


def _slowest(work, timings, most):
    name = max(timings, key=lambda name: timings[name].ratio)
    least = min(timing.ratio for timing in timings.values())
    measured = f"{timings[name]} ({name}); at best {least:.1f} ×"
    return Figure(work, measured, f"≤ {most} ×", timings[name].ratio <= most)


def _table(bench, knights, format_key, options=(), *, is_half_decided=False, **particulars):
    order = DrawOrder(Seeding.ROSTER, format_key, dict(options))
    tournament = bench.tournament(knights, draw=order, rolls_for_others=False, **particulars)
    if is_half_decided:
        with changing(hand(tournament), "half of the bouts") as change:
            _decide_half(change.state)
    return bench.table(tournament)


def _decide_half(state):
    """By ruling, so that everyone is still fit to ride."""
    for _ in range(len(state.fixtures) // 2):
        (bout,) = islice(riding.ridable(state), 1)
        tourneys.rule(state, bout, min(places.knights_in(state, bout)))
