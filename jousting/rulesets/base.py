"""What a ruleset declares, and the house rules that every ruleset shares."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import asdict, is_dataclass
from random import Random
from types import MappingProxyType
from typing import Any, Self

from jousting import endings
from jousting.fields import Field, Number, OneOf, Rules, Stats, YesNo, read_fields
from jousting.questions import Option, Script
from jousting.rulesets.guide import Guide
from jousting.rulesets.tables import PassTables
from jousting.rulesets.tolls import Memories, Outcomes, Toll
from jousting.tilt import Entry, Tilt

Words = Mapping[str, tuple[str, ...]]
"""For each beat of a story, the sentences that can tell it."""

ARRIVAL_STATS = ("wounds", "luck")
"""These describe the day a knight arrives. From then on a tournament's ledger has the figures."""

SHARED_RULES = (
    OneOf(
        key="both_down",
        label="When both knights fall",
        help="It can happen often. This is for when both are still fit to ride.",
        default="ride_again",
        options={
            "ride_again": "They remount and ride again",
            "less_damage": "The one who took less damage wins",
            "both_lose": "Both lose",
            "on_foot": "They fight on foot, and the game master enters the result",
        },
    ),
    OneOf(
        key="recovery",
        label="Healing overnight",
        help="Whatever is not healed is carried into the next day.",
        default="rest_days",
        options={
            "rest_days": "Natural recovery, for knights who did not ride that day",
            "nightly": "Natural recovery, for everyone",
            "none": "None",
            "full": "Everyone starts each day whole",
        },
    ),
    YesNo(
        key="deadly",
        label="A knight who is left unfit to ride is dead",
        help="Otherwise only gravely hurt. Nothing heals the dead until you restore them.",
        default=False,
    ),
)


def wounds_stat(*, most: int) -> Number:
    return Number(
        key="wounds",
        label="Wounds",
        help="Damage the knight arrives with.",
        synonyms=("wound", "damage", "damage taken", "injury", "injuries"),
        low=0,
        high=most,
        default=0,
    )


def too_wounded(stats: Stats) -> dict[str, str]:
    """For a `FieldRefusal`, where hit points stop at 0. Empty if all is well."""
    cause = f"Wounds cannot be more than the knight’s {stats['hp']} hit points."
    return {"wounds": cause} if stats["wounds"] > stats["hp"] else {}


class Ruleset(ABC):
    """A value: two of one class with the same `content` are the same rules."""

    key: str
    title: str
    summary: str
    guide: Guide
    words: Words = MappingProxyType({})
    stats: tuple[Field, ...]
    """Must include `hp` (full hit points) and `wounds`, and `luck` if the ruleset has luck."""
    own_rules: tuple[Field, ...] = ()
    tables: PassTables | None = None
    """They make odds and forecasts quick. Without them, every roll is ridden to find the odds."""
    goal: endings.Goal | None = None
    """Set if a bout that no fall decides is judged on points."""
    passes_are_alike: bool = False
    """True if wounds and scores never change how a pass goes, so the odds need ride only one."""
    character_system: str | None = None
    """The game whose character files give this ruleset's stats."""
    takes_modifiers: bool = True
    """False if a pass never looks at `rider.modifier`, so that none is offered."""
    has_secret_choices: bool = False
    stances: tuple[Option, ...] = ()
    """Of a choice that is the same in every pass, so that a player can make it once for all."""
    lowest_hp: int | None = None
    stays_out: bool = False
    """Whether a knight who is out stays out however healed."""
    natural_recovery: str
    """What a night's rest does, as it reads after a knight's name."""

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and other.content == self.content

    def __hash__(self) -> int:
        return hash((type(self), self.key))

    @property
    def content(self) -> dict[str, Any]:
        """What it was made with, as plain JSON: its fields, if it is a dataclass."""
        return asdict(self) if is_dataclass(self) else {}

    def with_content(self, content: Mapping[str, Any]) -> Self:
        """It may come from an archive, so a dataclass must refuse fields that it cannot use."""
        return self if content == self.content else type(self)(**content)

    @property
    def house_rules(self) -> tuple[Field, ...]:
        return self.own_rules + SHARED_RULES

    @property
    def has_luck(self) -> bool:
        return any(stat.key == "luck" for stat in self.stats)

    def read_rules(self, typed: Mapping[str, str]) -> Rules:
        return read_fields(self.house_rules, typed, "house rule")

    def read_stats(self, typed: Mapping[str, str]) -> Stats:
        """Every stat in its declared order, with defaults for those left out."""
        stats = self.complete(read_fields(self.stats, typed, "stat"))
        return {stat.key: stats[stat.key] for stat in self.stats}

    def write_stats(self, stats: Stats) -> dict[str, str]:
        """The stats as `read_stats` takes them."""
        return {stat.key: stat.write(stats[stat.key]) for stat in self.stats}

    def arriving(self, stats: Stats) -> Entry:
        return Entry(stats, stats["hp"] - stats["wounds"], stats.get("luck", 0))

    def full_luck(self, stats: Stats) -> int:
        return 0

    def hp_label(self, rules: Rules) -> str:
        return "HP"

    def recovery_of(self, stats: Stats) -> str:
        """`natural_recovery`, as it is for this knight."""
        return self.natural_recovery

    def judge(self, tilt: Tilt) -> Script[endings.Outcome | None]:
        """After each pass: how the bout has ended, or None to ride another."""
        outcome = yield from endings.by_falls(self, tilt)
        if outcome or not self.goal:
            return outcome
        return endings.on_points(tilt, passes=self.goal.passes, points=self.goal.points)

    def pass_outcomes(self, entries: tuple[Entry, Entry], memories: Memories) -> Outcomes | None:
        """With a `goal`, the odds are exact if this lists what a pass can do, and else sampled."""
        return None

    def draw_passes(
        self, entries: tuple[Entry, Entry], rng: Random
    ) -> Iterator[tuple[Toll, Toll]] | None:
        """With a `goal`, a quicker way than riding to get pass after pass by chance."""
        return None

    def tend(self, tilt: Tilt) -> Script[None]:
        """Whatever care follows the bout."""
        yield from ()

    @abstractmethod
    def complete(self, given: Stats) -> Stats:
        """Fill in the stats that follow from others, and refuse those that contradict others."""

    @abstractmethod
    def ride_pass(self, tilt: Tilt) -> Script[None]:
        """Ride one pass, leaving each rider mounted, down, collapsed or out."""

    @abstractmethod
    def is_spent(self, stats: Stats, hp: int) -> bool:
        """Whether these hit points alone put a knight out."""

    @abstractmethod
    def recover(self, stats: Stats, rng: Random) -> int:
        """The hit points that a night's natural recovery gives."""

    @abstractmethod
    def prowess(self, stats: Stats) -> tuple[int, ...]:
        """A sort key for seeding by skill: the greater is the better jouster."""

    @abstractmethod
    def describe(self, stats: Stats, rules: Rules) -> str:
        """The knight's skill in a few words."""

    @abstractmethod
    def muster(self, renown: float, rng: Random) -> Stats:
        """Believable stats, from a green squire at 0 to a champion at 1."""
