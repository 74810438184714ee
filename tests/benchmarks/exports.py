"""Downloading a finished tournament."""

import os
import subprocess
import sys
from statistics import median

from tests.benchmarks.bench import Figure, ms, timed
from tests.benchmarks.pages import USUAL
from tests.factories import finish
from tests.servers import MANAGE
from tournament.brackets import DEFAULT_FORMAT, FORMATS
from tournament.exports import KINDS
from tournament.progress.draw import DrawOrder, Seeding

# A process's peak starts at its parent's, so a small parent has to do the measuring.
GAUGE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, capture_output=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
BYTES_A_UNIT = 1 if sys.platform == "darwin" else 1024


def usual_field(bench):
    for key, format_ in FORMATS.items():
        tournament = _finished(bench, USUAL, key)
        times = {kind: _seconds(bench, tournament, kind) for kind in KINDS}
        slowest = sorted(times, key=times.get, reverse=True)[:3]
        measured = ", ".join(f"{kind} {ms(times[kind])}" for kind in slowest)
        work = f"The slowest of the ten exports, {USUAL} knights, {format_.title.lower()}"
        yield Figure(work, measured, "< 1 s", max(times.values()) < 1)


def large_field(bench):
    fields = _finished(bench, 128), _finished(bench, 1024)
    for kind in KINDS:
        quick, slow = (_seconds(bench, tournament, kind, times=1) for tournament in fields)
        light, heavy = (_peak_megabytes(bench, tournament, kind) for tournament in fields)
        measured = (
            f"{ms(slow)}, {slow / quick:.1f} × the time for 128; "
            f"{heavy:.0f} MB, {heavy / light:.1f} × the memory"
        )
        yield Figure(f"Export as {kind}, 1,024 knights", measured, "about 8 ×")


def _finished(bench, knights, format_key=DEFAULT_FORMAT):
    order = DrawOrder(Seeding.ROSTER, format_key)
    tournament = finish(bench.tournament(knights, days=3, draw=order))
    # Starts the press and loads its state, which are no part of an export.
    bench.game_master.get(f"{tournament.get_absolute_url()}export/csv/")
    return tournament


def _seconds(bench, tournament, kind, times=3):
    address = f"{tournament.get_absolute_url()}export/{kind}/"
    return median(timed(bench.game_master.get, address) for _ in range(times))


def _peak_megabytes(bench, tournament, kind):
    """Of `tiltyard export` or of the typesetter that it starts, whichever is the larger."""
    export = [sys.executable, MANAGE, "export", str(tournament.pk), "--as", kind, "-o", os.devnull]
    peak = subprocess.check_output(
        [sys.executable, "-c", GAUGE, *export], env=bench.server.environment
    )
    return int(peak) * BYTES_A_UNIT / 1e6
