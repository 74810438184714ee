"""Runs of bouts that share a phrasebook.

A bout's words depend on those decided before it in its sitting, and on no others. So it reads the
same in every scope and after later bouts, and telling it alone does not mean telling them all.
"""

from collections import Counter
from dataclasses import dataclass, field

from tournament.progress.state import State
from tournament.reports.chronicle._phrasebook import Phrasebook

USUAL_SITTING = 32
"""Bouts, after which the next day begins another."""
LONGEST_SITTING = 64


@dataclass
class Sitting:
    bouts: list[int] = field(default_factory=list)
    stories: dict[int, str] = field(default_factory=dict)
    """Of its first bouts, as far as they have been told."""
    book: Phrasebook = field(default_factory=Phrasebook)
    beats: Counter[str] = field(default_factory=Counter)
    """How often those bouts' passes told each."""
    beats_before: dict[int, Counter[str]] = field(default_factory=dict)


def sittings(state: State, bouts: list[int]) -> dict[int, Sitting]:
    """The sitting of each of these decided bouts."""
    order = sorted((state.calls[bout].day, state.results[bout].serial, bout) for bout in bouts)
    found, sitting, last_day = {}, Sitting(), 1
    for day, _, bout in order:
        if len(sitting.bouts) >= (LONGEST_SITTING if day == last_day else USUAL_SITTING):
            sitting = Sitting()
        sitting.bouts.append(bout)
        found[bout], last_day = sitting, day
    return found
