"""Downloading a finished tournament."""

from tests.benchmarks.bench import Figure, ms, timed
from tests.benchmarks.pages import USUAL
from tests.factories import finish
from tournament.brackets import DEFAULT_FORMAT, FORMATS
from tournament.exports import KINDS
from tournament.progress.draw import DrawOrder, Seeding


def _times(bench, knights, format_key=DEFAULT_FORMAT):
    """Each is asked for once: the typesetter remembers its work, so a second would flatter it."""
    order = DrawOrder(Seeding.ROSTER, format_key)
    path = finish(bench.tournament(knights, days=3, draw=order)).get_absolute_url()
    # Loads the state, which is no part of an export.
    bench.game_master.get(path)
    return {kind: timed(bench.game_master.get, f"{path}export/{kind}/") for kind in KINDS}


def usual_field(bench):
    for key, format_ in FORMATS.items():
        times = _times(bench, USUAL, key)
        slow = {kind: seconds for kind, seconds in times.items() if seconds >= 1}
        shown = slow or {(kind := max(times, key=times.get)): times[kind]}
        measured = ", ".join(f"{kind} {ms(seconds)}" for kind, seconds in shown.items())
        work = f"The slowest of the ten exports, {USUAL} knights, {format_.title.lower()}"
        yield Figure(work, measured, "< 1 s", not slow)


def large_field(bench):
    small, large = _times(bench, 128), _times(bench, 1024)
    for kind in KINDS:
        growth = large[kind] / small[kind]
        measured = f"{ms(large[kind])}, {growth:.1f} × the time for 128"
        yield Figure(f"Export as {kind}, 1,024 knights", measured, "about 8 ×")
