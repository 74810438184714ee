"""Measures easy, fair and hard afresh, for the table in docs/rosters.md."""

from itertools import product
from random import Random
from statistics import fmean

from jousting.odds.sampling import sample_bout
from jousting.questions import Habit
from jousting.rulesets import RULESETS
from tournament.rosters.generator.opposition import OPPOSITIONS, Party, oppose

PARTIES = {"Weak": 0.1, "Middling": 0.5, "Strong": 0.9}
HABITS = Habit.usual(has_player=True), Habit.usual(has_player=False)


def party_of(ruleset, renown, rng, **rules):
    knights = [ruleset.muster(renown, rng) for _ in range(4)]
    return Party(ruleset, ruleset.read_rules(rules), knights)


def fitted(party, key, count=12, seed=1):
    return oppose(party, key, count, Random(seed), lambda: 0)


def share_won(party, foes, times):
    """Every one of the party rides against every foe, this many times."""
    ruleset, rng = party.ruleset, Random(0)
    pairs = [
        (ruleset.arriving(ours), ruleset.arriving(foe.stats))
        for ours, foe in product(party.knights, foes)
    ]
    bouts = (sample_bout(ruleset, party.rules, pair, HABITS, rng) for pair in pairs * times)
    return fmean(bout.outcome.winner == 0 for bout in bouts)


def _cell(ruleset, renown, key):
    shares, mark = [], ""
    for seed in range(3):
        party = party_of(ruleset, renown, Random(seed))
        opposition = fitted(party, key, seed=seed)
        shares.append(share_won(party, opposition.foes, 100))
        mark = mark if opposition.fits else "†"
    return f"{100 * min(shares):.0f}–{100 * max(shares):.0f}{mark}"


if __name__ == "__main__":
    for ruleset in RULESETS.values():
        cells = (", ".join(_cell(ruleset, r, key) for key in OPPOSITIONS) for r in PARTIES.values())
        print(f"| `{ruleset.key}` |", " | ".join(cells), "|", flush=True)
