"""Fitting a field to the players' knights, by riding practice bouts against them.

The field has a fixed spread, from squires to champions, and only its middle is sought. Each bout
that the party wins nudges the middle up, and each loss down, until the two balance at the share
that was asked for.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import cycle
from random import Random
from statistics import fmean

from jousting.fields import Rules, Stats
from jousting.odds.sampling import sample_bout
from jousting.questions import Habit
from jousting.rulesets import Ruleset
from tournament.rosters.generator._mustering import muster, whole
from tournament.wording import counted

OPPOSITIONS = {"easy": 0.73, "fair": 0.55, "hard": 0.35}
"""The share of their bouts that the players' knights should win."""

WEAKEST, ORDINARY, STRONGEST = -1.3, 0.45, 2.0
"""Where the middle of a field can lie."""
SQUIRE, BEST_OF_THE_REST, CHAMPION = -0.25, 0.15, 0.35
"""How far from the middle each stands."""
FEWEST_FOR_CHAMPIONS = 3, 12
SHARE_OF_SQUIRES = 0.15
LEAST_SWAY = 0.2
"""Stats hardly matter if the weakest field and the strongest differ by less than this."""
NEAR_ENOUGH = 0.06
FEWEST_TO_TRUST = 150


@dataclass(frozen=True)
class _Stint:
    bouts: int
    ends_at: float
    """The share of the time allowed at which it stops, however few bouts it has had."""


_AT_THE_WEAKEST, _AT_THE_STRONGEST = _Stint(250, 0.05), _Stint(250, 0.1)
_SEEKING, _CHECKING = _Stint(3000, 0.7), _Stint(1500, 1)


@dataclass(frozen=True)
class Party:
    ruleset: Ruleset
    rules: Rules
    knights: Sequence[Stats]


@dataclass(frozen=True)
class Foe:
    stats: Stats
    is_squire: bool
    is_champion: bool


@dataclass(frozen=True)
class Opposition:
    key: str
    foes: list[Foe]
    won: float
    """The share of the practice bouts against these very knights that the party won."""
    bouts: int
    stats_matter: bool

    @property
    def fits(self) -> bool:
        return self.bouts >= FEWEST_TO_TRUST and self._miss <= NEAR_ENOUGH and self.stats_matter

    @property
    def verdict(self) -> str:
        figure = f"The players’ knights win about {self.won:.0%} of bouts against them."
        if self.bouts < FEWEST_TO_TRUST:
            return (
                f"Bouts under these rules are too long to measure a field by, so it may not be "
                f"{self.key}. The players’ knights won {self.won:.0%} of only "
                f"{counted(self.bouts, 'practice bout')}."
            )
        if not self.stats_matter:
            return (
                f"No generated stats change these knights’ chances much under these rules, so this "
                f"is an ordinary field, not one made {self.key}. {figure}"
            )
        if self._miss > NEAR_ENOUGH:
            return (
                f"The stats’ ranges allow no {self.key} field of this size "
                f"({OPPOSITIONS[self.key]:.0%}) for these knights, so this is the nearest. {figure}"
            )
        return figure

    @property
    def _miss(self) -> float:
        return abs(self.won - OPPOSITIONS[self.key])


def oppose(
    party: Party, key: str, count: int, rng: Random, time_used: Callable[[], float]
) -> Opposition:
    """`time_used` gives the share of the time allowed that has gone."""
    practice = _Practice(party, count, rng, time_used)
    at_weakest = fmean(practice.results(WEAKEST, _AT_THE_WEAKEST))
    at_strongest = fmean(practice.results(STRONGEST, _AT_THE_STRONGEST))
    stats_matter = at_weakest - at_strongest >= LEAST_SWAY
    middle = practice.seek(OPPOSITIONS[key]) if stats_matter else ORDINARY
    results = practice.results(middle, _CHECKING)
    foes = practice.foes(middle)
    rng.shuffle(foes)
    return Opposition(key, foes, fmean(results), len(results), stats_matter)


class _Practice:
    def __init__(
        self, party: Party, count: int, rng: Random, time_used: Callable[[], float]
    ) -> None:
        self.party, self.rng, self.time_used = party, rng, time_used
        self.champions = sum(count >= fewest for fewest in FEWEST_FOR_CHAMPIONS)
        self.standings = _standings(count - self.champions) + [CHAMPION] * self.champions
        # With dice of their own, knights keep their quirks wherever the middle moves.
        self.seeds = [rng.getrandbits(32) for _ in range(count)]
        self.places = cycle(rng.sample(range(count), count))
        ruleset = party.ruleset
        self.entries = [ruleset.arriving(whole(ruleset, stats)) for stats in party.knights]

    def foes(self, middle: float) -> list[Foe]:
        count = len(self.seeds)
        squires, others = round(SHARE_OF_SQUIRES * count), count - self.champions
        return [Foe(self._stats(n, middle), n < squires, n >= others) for n in range(count)]

    def results(self, middle: float, stint: _Stint) -> list[bool]:
        return [self._wins(middle) for _ in self._turns(stint)]

    def seek(self, share: float) -> float:
        """By Robbins and Monro's method: ever smaller steps, and the mean of the later ones."""
        middles = [ORDINARY]
        for turn in self._turns(_SEEKING):
            step = 3 * (self._wins(middles[-1]) - share) / (turn + 10) ** 0.85
            middles.append(min(max(middles[-1] + step, WEAKEST), STRONGEST))
        return fmean(middles[len(middles) // 4 :])

    def _turns(self, stint: _Stint) -> Iterator[int]:
        for turn in range(1, stint.bouts + 1):
            yield turn
            if self.time_used() >= stint.ends_at:
                return

    def _wins(self, middle: float) -> bool:
        ruleset, side = self.party.ruleset, self.rng.randrange(2)
        ours = self.rng.choice(self.entries)
        theirs = ruleset.arriving(self._stats(next(self.places), middle))
        entries = (theirs, ours) if side else (ours, theirs)
        habits = [Habit.usual(has_player=each == side) for each in (0, 1)]
        outcome = sample_bout(ruleset, self.party.rules, entries, habits, self.rng).outcome
        return outcome is not None and outcome.winner == side

    def _stats(self, place: int, middle: float) -> Stats:
        standing = middle + self.standings[place]
        beyond = standing - min(max(standing, 0), 1)
        # It gathers pace beyond the usual, or stats that grow slowly would never reach their ends.
        return muster(self.party.ruleset, standing + 5 * beyond**3, Random(self.seeds[place]))


def _standings(count: int) -> list[float]:
    """Evenly spread, the weakest first."""
    return [SQUIRE + (BEST_OF_THE_REST - SQUIRE) * (n + 0.5) / count for n in range(count)]
