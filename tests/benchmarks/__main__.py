"""Measures the speed targets against the real server on loopback. See docs/performance.md."""

import os
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from time import perf_counter

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
django.setup()

# ruff: noqa: E402  (models need Django set up)
from django.db import connection

from tests.benchmarks import exports, fairness, formats, pages, sums, viewers
from tests.benchmarks.bench import Bench

ROWS = {
    "start": pages.start_up,
    "bracket": pages.spectators_bracket,
    "roll": pages.one_roll,
    "formats": formats.rolls,
    "pools": formats.many_pools,
    "round-robin": formats.round_robins_weight,
    "viewers": viewers.roll_to_screens,
    "weight": pages.first_page,
    "field": pages.large_field,
    "queries": pages.queries,
    "exports": exports.usual_field,
    "large-exports": exports.large_field,
    "swiss": sums.swiss_pairing,
    "odds": sums.exact_odds,
    "forecast": sums.forecast,
    "beside-exports": fairness.beside_exports,
    # Last, as they leave the database large.
    "beside-large": fairness.beside_large_work,
    "crowded": pages.crowded_database,
}


def main():
    parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"any of: {' '.join(ROWS)}")
    chosen = parser.parse_args().rows or ROWS
    if unknown := set(chosen) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    if connection.vendor != "sqlite":
        parser.error("the benchmarks use SQLite, so unset TILTYARD_TEST_POSTGRES")
    machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{machine}, Python {platform.python_version()}, SQLite\n")
    print("| Row | Work | Measured | Target | Holds |\n|---|---|---|---|---|")
    with Bench(Path(os.environ["TILTYARD_HOME"])) as bench:
        for name in chosen:
            began = perf_counter()
            for figure in ROWS[name](bench):
                holds = {True: "yes", False: "**no**", None: ""}[figure.holds]
                cells = f"`{name}`", figure.work, figure.measured, figure.target, holds
                print("|", " | ".join(cells), "|", flush=True)
            print(f"{name} took {perf_counter() - began:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main()
